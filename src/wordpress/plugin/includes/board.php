<?php
/**
 * A board as HTML. The block and the shortcode both end here.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

/** What a match decides for itself, or has no use for. */
const NOT_IN_A_MATCH = array( 'mode', 'record', 'src', 'ply', 'ai', 'goal', 'player', 'storage-key' );

/**
 * The HTML for a board, a match or a lesson.
 *
 * @param array<string, string> $board   The board's attributes as plain text. `mode` may be `match` or `lesson` too.
 * @param string                $wrapper The attributes of the block around it, already escaped.
 */
function render_board( array $board, string $wrapper = 'class="wp-block-siga-board"' ): string {
	$mode = mode_of( $board );
	// An invitation leads to the page on which it was made, and a list of posts will not hold this one for long.
	$is_listed_match = 'match' === $mode && doing_filter( 'the_content' ) && ( is_home() || is_archive() );
	if ( is_summary() || $is_listed_match ) {
		return '<p>' . summary_link( $board, get_post() ) . '</p>';
	}
	if ( 'lesson' === $mode ) {
		$html = wp_kses( $board['lesson'] ?? '', allowed_in_lesson() );
	} else {
		$html = 'match' === $mode ? match_element( $board ) : board_element( $board, caption_of( $board ) );
	}
	enqueue_for( $html );
	return "<div $wrapper>$html</div>";
}

/** The board's `mode`, however it is spelt. */
function mode_of( array $board ): string {
	return strtolower( trim( $board['mode'] ?? '' ) );
}

/** The broker comes from the site's setting and nowhere else. */
function match_element( array $board ): string {
	return sprintf(
		'<siga-match%s>%s</siga-match>',
		'' === broker() ? '' : ' broker="' . escape_text( broker() ) . '"',
		board_element( array_diff_key( $board, array_flip( NOT_IN_A_MATCH ) ), caption_of( $board ) )
	);
}

/** The record is an attribute, so that a puzzle does not show its solution where no script runs. */
function board_element( array $board, string $fallback ): string {
	$attributes = '';
	foreach ( array_intersect_key( $board, array_flip( board_attributes() ) ) as $name => $value ) {
		$value       = 'src' === $name ? esc_url_raw( $value, array( 'http', 'https' ) ) : $value;
		$attributes .= '' === $value ? '' : sprintf( ' %s="%s"', $name, escape_text( $value ) );
	}
	return sprintf(
		'<siga-board%s><span slot="fallback">%s <noscript>%s</noscript></span></siga-board>',
		$attributes,
		escape_text( $fallback ),
		esc_html__( '(The board needs JavaScript.)', 'siga-board' )
	);
}

/** Escapes text so that the filters that follow find no paragraph and no shortcode in it. */
function escape_text( string $text ): string {
	$entities = array(
		"\r" => '',
		"\n" => '&#010;',
		'['  => '&#091;',
		']'  => '&#093;',
	);
	// `esc_attr` leaves an entity as it is, though here the writer typed it.
	return strtr( esc_attr( str_replace( '&', '&#038;', $text ) ), $entities );
}

/** A post holds HTML, and so do the attributes of its shortcodes and blocks. */
function unescape_text( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}
