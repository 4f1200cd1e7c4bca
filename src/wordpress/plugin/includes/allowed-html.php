<?php
/**
 * What a writer who may not write raw HTML may say of a board. None of it runs a script or styles the page.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_elements_in_posts', 10, 2 );
add_filter( 'pre_kses', __NAMESPACE__ . '\drop_pictures' );
add_filter( 'upload_mimes', __NAMESPACE__ . '\allow_record_files' );

/** The names of the attributes that describe a board. The build writes the list. */
function board_attributes(): array {
	static $names;
	return $names ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/board-attributes.json' );
}

/** Our elements, in the form that `wp_kses` takes. A match is not among them: it names a broker. */
function allowed_elements(): array {
	$allow = fn( array $names ): array => array_fill_keys( $names, true );
	return array(
		'siga-board'  => $allow( array( ...board_attributes(), 'data-*' ) ),
		'siga-lesson' => $allow( array( 'id', 'lang', 'dir', 'storage-key', 'hide', 'answers', 'data-*' ) ),
		'siga-link'   => $allow( array( 'for' ) ),
	);
}

/** Our elements, and the prose that the lesson builder writes. */
function allowed_in_lesson(): array {
	$prose = array( 'section', 'div', 'h2', 'h3', 'p', 'br', 'em', 'strong', 'ul', 'li' );
	return allowed_elements()
		+ array_fill_keys( $prose, array_fill_keys( array( 'id', 'dir', 'data-*' ), true ) )
		+ array(
			'ol'   => array( 'start' => true ),
			'span' => array( 'slot' => true ),
			'a'    => array_fill_keys( array( 'href', 'target', 'rel' ), true ),
		);
}

/**
 * Without this, WordPress deletes a board that is written as HTML whenever an Author saves the post.
 *
 * @param string|array $context What the HTML is for.
 */
function allow_elements_in_posts( array $tags, $context ): array {
	if ( 'post' !== $context ) {
		return $tags;
	}
	// A caption or a fallback that lost its slot would be read as part of the record.
	foreach ( array_intersect( array( 'span', 'div', 'p', 'img' ), array_keys( $tags ) ) as $tag ) {
		$tags[ $tag ]['slot'] = true;
	}
	return $tags + allowed_elements();
}

/** Of the style sheet and the pictures that the builder writes, `wp_kses` would keep the contents, as text. */
function drop_pictures( string $html ): string {
	$patterns = array( '~<style>[^<]*siga-board:not[^<]*+</style>~', '~<span slot="fallback"[^>]*>\K<svg .*?</svg>~s' );
	return preg_replace( $patterns, '', $html ) ?? $html;
}

/** Lets the media library hold a file of games, for a board's `src`. */
function allow_record_files( array $types ): array {
	return $types + array( 'siga' => 'text/plain' );
}
