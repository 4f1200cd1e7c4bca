<?php
/**
 * An excerpt has none of a post's boards, and ends with a link for each.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

const MAX_EXCERPT_LINKS = 6;

// After WordPress has cut the excerpt to length and taken out its tags.
add_filter( 'get_the_excerpt', __NAMESPACE__ . '\link_excerpt_to_boards', 11, 2 );

/** An excerpt that the writer gave is not added to, unless it holds a board itself. */
function link_excerpt_to_boards( ?string $excerpt, ?\WP_Post $post = null ): string {
	$excerpt = (string) $excerpt;
	if ( ! $post ) {
		return $excerpt;
	}
	$boards = has_excerpt( $post ) ? boards_in( $excerpt ) : boards_in_post( $post );
	if ( ! $boards ) {
		return $excerpt;
	}
	$links = array_unique( array_map( fn( array $board ): string => summary_link( $board, $post ), $boards ) );
	$prose = has_excerpt( $post ) ? prepare_elements( strip_shortcodes( $excerpt ) ) : $excerpt;
	return trim( $prose . ' ' . implode( ' · ', array_slice( $links, 0, MAX_EXCERPT_LINKS ) ) );
}

/** The boards of a post that the visitor may read. */
function boards_in_post( \WP_Post $post ): array {
	return post_password_required( $post ) ? array() : boards_in( $post->post_content );
}

/** The boards in `$content`, in whatever way they are written. */
function boards_in( string $content ): array {
	if ( false === stripos( $content, 'siga' ) ) {
		return array();
	}
	return array(
		...boards_in_blocks( parse_blocks( $content ) ),
		...boards_in_shortcodes( $content ),
		...boards_in_elements( $content ),
	);
}
