<?php
/**
 * Removes the plugin's one setting. Posts keep their boards, in case it is installed again.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

if ( is_multisite() ) {
	foreach ( get_sites( array( 'fields' => 'ids', 'number' => 0 ) ) as $siga_board_site ) {
		delete_blog_option( $siga_board_site, 'siga_board_broker' );
	}
} else {
	delete_option( 'siga_board_broker' );
}
