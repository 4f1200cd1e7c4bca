<?php
/**
 * The shortcode: `[siga mode="replay"]1. a4 a5[/siga]`.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

add_shortcode( 'siga', __NAMESPACE__ . '\render_shortcode' );
// Before the filters for embeds, typography and paragraphs, which would rewrite a record.
foreach ( array( 'the_content', 'widget_text_content', 'render_block_core/shortcode' ) as $siga_board_hook ) {
	add_filter( $siga_board_hook, __NAMESPACE__ . '\expand_shortcodes', 7 );
}

/** Runs our shortcode alone. One that stands within a tag, or is escaped as `[[siga]]`, is left to WordPress. */
function expand_shortcodes( ?string $content ): string {
	if ( false === strpos( (string) $content, '[siga' ) ) {
		return (string) $content;
	}
	$expanded = preg_replace_callback(
		shortcode_pattern(),
		fn( array $found ): string => is_escaped( $found ) ? $found[0] : do_shortcode_tag( $found ),
		do_shortcodes_in_html_tags( $content, true, array( 'siga' ) )
	);
	return unescape_invalid_shortcodes( $expanded );
}

/** Matches one of our shortcodes, with its attributes in group 3 and its content in group 5. */
function shortcode_pattern(): string {
	return '/' . get_shortcode_regex( array( 'siga' ) ) . '/';
}

/** Whether a match of the pattern is `[[siga]]`, which only speaks of the shortcode. */
function is_escaped( array $found ): bool {
	return '[' === $found[1] && ']' === $found[6];
}

/** A shortcode with no end tag takes in all up to the next one's. Gives its own content, and what it took in. */
function split_content( string $content ): array {
	return preg_match( '/\[siga[\s\]]/', $content ) ? array( '', $content . '[/siga]' ) : array( $content, '' );
}

/**
 * The shortcode's HTML.
 *
 * @param array|string $attributes WordPress gives '' for none.
 */
function render_shortcode( $attributes, ?string $content ): string {
	list( $own, $rest ) = split_content( (string) $content );
	$board              = read_shortcode( $attributes ?: array(), $own );
	$unknown            = array_diff( array_keys( $board ), board_attributes() );
	// If what is misspelt is `mode="puzzle"`, the board would show the solution.
	$is_withheld = $unknown && '' === mode_of( $board ) && ( isset( $board['record'] ) || isset( $board['src'] ) );
	$is_told     = $unknown && ! is_summary() && ( $is_withheld || current_user_can( 'edit_post', get_the_ID() ) );
	/* translators: %s: the names of attributes. */
	$warning = sprintf( __( 'The Siga shortcode has no such attribute: %s', 'siga-board' ), implode( ', ', $unknown ) );

	return ( $is_told ? '<p class="siga-board-warning">' . escape_text( $warning ) . '</p>' : '' )
		. ( $is_withheld ? '' : render_board( array_diff_key( $board, array_flip( $unknown ) ) ) )
		. expand_shortcodes( $rest );
}

/** A shortcode's board, as plain text. A word with no value counts as an attribute's name. */
function read_shortcode( array $attributes, string $content ): array {
	$board = array();
	foreach ( $attributes as $name => $value ) {
		$board += is_int( $name ) ? array( $value => '' ) : array( $name => unescape_text( $value ) );
	}
	$text = text_of( $content );
	if ( '' !== $text ) {
		$board[ ! isset( $board['position'] ) && is_position( $text ) ? 'position' : 'record' ] = $text;
	}
	return $board;
}

/** What a writer typed, without the tags that an editor has put into it. */
function text_of( string $html ): string {
	$lines = preg_replace( '~(<br\s*/?>|</(div|li|tr|pre)>)\r?\n?|</p>~i', "\n", $html );
	$text  = preg_replace( '~<!--.*?-->|</?[a-z][^<>]*>~is', '', str_ireplace( '</td>', "\t", $lines ) );
	return trim( str_replace( "\u{a0}", ' ', unescape_text( $text ) ) );
}

/** Whether `$text` is ranks of stones and not a game. The board checks the rest. */
function is_position( string $text ): bool {
	$fields = '/(\s+(b|w|black|white))?(\s+(place|move|chain|remove)\S*)?$/i';
	$ranks  = preg_split( '~[/\n]~', preg_replace( $fields, '', str_replace( '…', '...', $text ) ) );
	$ranks  = array_filter( array_map( 'trim', $ranks ) );
	// `1. b4 b5` has only such signs too.
	return count( $ranks ) >= 5 && ! preg_grep( '/[^bw1-9. ]|\d\. /i', $ranks );
}

/** The boards that shortcodes in `$content` make. */
function boards_in_shortcodes( string $content ): array {
	preg_match_all( shortcode_pattern(), $content, $matches, PREG_SET_ORDER );
	$boards = array();
	foreach ( array_filter( $matches, fn( array $found ): bool => ! is_escaped( $found ) ) as $found ) {
		list( $own, $rest ) = split_content( $found[5] );
		$boards[]           = read_shortcode( shortcode_parse_atts( $found[3] ) ?: array(), $own );
		array_push( $boards, ...boards_in_shortcodes( $rest ) );
	}
	return $boards;
}
