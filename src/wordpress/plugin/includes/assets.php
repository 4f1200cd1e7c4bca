<?php
/**
 * The scripts and the style sheet, which load only on a page that has a board.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

const SCRIPTS = array(
	'siga-board'        => 'board/siga-board.js',
	'siga-match'        => 'siga-match.js',
	'siga-hand-in-code' => 'hand-in-code.js',
	'siga-board-editor' => 'editor.js',
);

add_action( 'init', __NAMESPACE__ . '\register_assets' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_for_post' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\adjust_script_tag', 10, 2 );

/** The address of a script or a style sheet. */
function asset_url( string $path ): string {
	return plugins_url( ASSETS_FOLDER . '/' . $path, PLUGIN_FILE );
}

/** Registers what a visitor's page may need. */
function register_assets(): void {
	wp_register_script( 'siga-board', asset_url( SCRIPTS['siga-board'] ), array(), null, false );
	wp_register_script( 'siga-match', asset_url( SCRIPTS['siga-match'] ), array( 'siga-board' ), null, false );
	wp_register_script( 'siga-hand-in-code', asset_url( SCRIPTS['siga-hand-in-code'] ), array(), null, true );
	wp_register_style( 'siga-board', asset_url( 'style.css' ), array(), null );
}

/** Loads what the elements in `$html` need. */
function enqueue_for( string $html ): void {
	if ( preg_match( '/<siga-(board|lesson)\b/i', $html ) ) {
		wp_enqueue_script( 'siga-board' );
		wp_enqueue_style( 'siga-board' );
	}
	if ( false !== stripos( $html, '<siga-lesson' ) ) {
		wp_enqueue_script( 'siga-hand-in-code' );
	}
	if ( false !== stripos( $html, '<siga-match' ) ) {
		wp_enqueue_script( 'siga-match' );
	}
}

/** A classic theme writes the head before the post, and a style sheet that came later could not hold a board's place. */
function enqueue_for_post(): void {
	$post = get_queried_object();
	if ( $post instanceof \WP_Post && boards_in_post( $post ) ) {
		wp_enqueue_style( 'siga-board' );
	}
}

/** Each script finds the rest of its folder by its own address, so optimisers are asked not to move or merge it. */
function adjust_script_tag( string $tag, string $handle ): string {
	if ( ! isset( SCRIPTS[ $handle ] ) ) {
		return $tag;
	}
	$opening = sprintf(
		'<script %s data-noptimize="1" data-no-minify="1" data-cfasync="false"',
		'siga-match' === $handle ? 'defer' : 'type="module"'
	);
	return preg_replace( '~<script(?: type=.text/javascript.)?(?= src=)~', $opening, $tag );
}
