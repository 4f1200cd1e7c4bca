<?php
/**
 * Plugin Name:       Siga Board
 * Description:       Diagrams, annotated games, puzzles, lessons and matches of Siga, the Egyptian board game.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Update URI:        false
 * Text Domain:       siga-board
 * Domain Path:       /languages
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

/** Named after its content, in place of a `?ver=`: a module whose parts import it must have just one address. */
const ASSETS_FOLDER = '{assets}';

require __DIR__ . '/includes/allowed-html.php';
require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/board.php';
require __DIR__ . '/includes/elements.php';
require __DIR__ . '/includes/excerpt.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/summary.php';

add_action( 'init', __NAMESPACE__ . '\load_translations', 9 );

/** Loads the plugin's own words. The board brings its words itself. */
function load_translations(): void {
	load_plugin_textdomain( 'siga-board', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );
}
