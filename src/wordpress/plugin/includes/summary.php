<?php
/**
 * What stands for a board in excerpts, search results and feeds: a caption that links to the post.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

/** Whether WordPress is making an excerpt. */
function is_excerpt(): bool {
	return doing_filter( 'get_the_excerpt' );
}

/** Whether the post that is being written out only stands for the post itself. */
function is_summary(): bool {
	$is_listed = did_action( 'wp' ) && ( is_feed() || ( is_search() && doing_filter( 'the_content' ) ) );
	return $is_listed || is_excerpt();
}

/** The board's caption, as a link to its post. */
function summary_link( array $board, ?\WP_Post $post ): string {
	return sprintf(
		'<a class="siga-board-link" href="%s">%s</a>',
		esc_url( (string) get_permalink( $post ) ),
		escape_text( caption_of( $board ) )
	);
}

/** The caption that the board shows, or else what kind of board it is. */
function caption_of( array $board ): string {
	if ( '' !== ( $board['caption'] ?? '' ) ) {
		return $board['caption'];
	}
	if ( preg_match( '/\[Title\s+"((?:[^"\\\\]|\\\\.)+)"\]/', $board['record'] ?? '', $title ) ) {
		return stripslashes( $title[1] );
	}
	$kinds = array(
		'lesson'  => __( 'A Siga lesson', 'siga-board' ),
		'match'   => __( 'A Siga match with a friend', 'siga-board' ),
		'diagram' => __( 'A Siga diagram', 'siga-board' ),
		'replay'  => __( 'A Siga game to replay', 'siga-board' ),
		'puzzle'  => __( 'A Siga puzzle', 'siga-board' ),
	);
	return $kinds[ mode_of( $board ) ] ?? __( 'A Siga board to play on', 'siga-board' );
}
