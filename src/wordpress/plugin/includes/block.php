<?php
/**
 * The block `siga/board`.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

add_action( 'init', __NAMESPACE__ . '\register_block' );

/** The block has the board's attributes, a `lesson`'s HTML, and the `typed` text that its record was read from. */
function register_block(): void {
	$editor = 'siga-board-editor';
	$needs  = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-server-side-render' );
	wp_register_script( $editor, asset_url( SCRIPTS[ $editor ] ), $needs, null, true );
	wp_register_style( $editor, asset_url( 'editor.css' ), array( 'siga-board' ), null );
	wp_set_script_translations( $editor, 'siga-board', dirname( PLUGIN_FILE ) . '/languages' );
	$site = array(
		'boardScript' => asset_url( SCRIPTS['siga-board'] ),
		'hasBroker'   => '' !== broker(),
	);
	wp_add_inline_script( $editor, 'window.sigaBoardSite = ' . wp_json_encode( $site ) . ';', 'before' );

	$texts = array_fill_keys(
		array( ...board_attributes(), 'lesson', 'typed' ),
		array( 'type' => array( 'string', 'number' ) )
	);
	register_block_type(
		dirname( PLUGIN_FILE ),
		array(
			'attributes'      => $texts,
			'render_callback' => __NAMESPACE__ . '\render_board_block',
		)
	);
}

/** The block's HTML. */
function render_board_block( array $attributes ): string {
	return render_board( read_block( $attributes ), get_block_wrapper_attributes() );
}

/** A block's attributes as plain text. */
function read_block( array $attributes ): array {
	$texts = array_map( 'strval', array_filter( $attributes, 'is_scalar' ) );
	return array_map( __NAMESPACE__ . '\unescape_text', $texts );
}

/** The boards among parsed blocks, however deep. */
function boards_in_blocks( array $blocks ): array {
	$boards = array();
	foreach ( $blocks as $block ) {
		if ( 'siga/board' === $block['blockName'] ) {
			$boards[] = read_block( (array) $block['attrs'] );
		}
		array_push( $boards, ...boards_in_blocks( $block['innerBlocks'] ) );
	}
	return $boards;
}
