<?php
/**
 * Boards and lessons that a post holds as HTML.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

/** One element, to its end tag or else to the end of the post. It never backtracks, since a lesson can be long. */
const ELEMENT_PATTERN = '~<siga-(board|lesson|match)\b([^>]*+)>((?:[^<]++|<(?!/siga-\1>))*+)(?:</siga-\1>)?~i';

// After the blocks, so that those of a pattern or a reusable block are there too.
add_filter( 'the_content', __NAMESPACE__ . '\prepare_elements', 12 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\prepare_elements', 12 );
add_filter( 'no_texturize_tags', fn( array $tags ): array => array( ...$tags, 'siga-board', 'siga-link' ) );

/** Loads the script for the elements in `$content`, or in a summary puts links in their place. */
function prepare_elements( ?string $content ): string {
	if ( ! is_summary() ) {
		enqueue_for( (string) $content );
		return (string) $content;
	}
	// An excerpt loses its tags, and gets its links afterwards.
	$link = fn( array $found ): string => is_excerpt() ? ' ' : summary_link( read_element( $found ), get_post() );
	return (string) preg_replace_callback( ELEMENT_PATTERN, $link, (string) $content );
}

/** The board of one match of the pattern, as plain text. */
function read_element( array $found ): array {
	$values = array_column( wp_kses_hair( $found[2], array() ), 'value', 'name' );
	$board  = array_map( __NAMESPACE__ . '\unescape_text', $values );
	$kind   = strtolower( $found[1] );
	return $board + ( 'board' === $kind ? array( 'record' => text_of( $found[3] ) ) : array( 'mode' => $kind ) );
}

/** The boards that `$content` holds as HTML. */
function boards_in_elements( string $content ): array {
	preg_match_all( ELEMENT_PATTERN, $content, $matches, PREG_SET_ORDER );
	return array_map( __NAMESPACE__ . '\read_element', $matches );
}
