<?php
/**
 * The one setting: the broker that carries live matches. Only an administrator can name it.
 *
 * @package SigaBoard
 */

declare(strict_types=1);

namespace SigaBoard;

defined( 'ABSPATH' ) || exit;

const BROKER_OPTION    = 'siga_board_broker';
const BROKER_PROTOCOLS = array( 'wss', 'ws' );
const SETTINGS_PAGE    = 'siga-board';

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), __NAMESPACE__ . '\link_to_settings' );

/** The broker's address, or '' if matches go by link. */
function broker(): string {
	return (string) get_option( BROKER_OPTION, '' );
}

/** Registers the setting and its field. */
function register_settings(): void {
	register_setting( SETTINGS_PAGE, BROKER_OPTION, array( 'sanitize_callback' => __NAMESPACE__ . '\check_broker' ) );
	add_settings_section( 'matches', __( 'Matches', 'siga-board' ), '__return_null', SETTINGS_PAGE );
	add_settings_field(
		BROKER_OPTION,
		__( 'Broker', 'siga-board' ),
		__NAMESPACE__ . '\print_broker_field',
		SETTINGS_PAGE,
		'matches',
		array( 'label_for' => BROKER_OPTION )
	);
}

/**
 * Gives the address to store: the one that was typed or, with a message, the one that was there.
 *
 * @param mixed $typed What the form sent.
 */
function check_broker( $typed ): string {
	$address = is_string( $typed ) ? trim( $typed ) : '';
	if ( '' !== $address && ! preg_match( '~^wss?://[^\s/?#]+[^\s#]*$~i', $address ) ) {
		$problem = __( 'The broker was not changed. Write its address as wss://example.org/mqtt.', 'siga-board' );
	} elseif ( 0 === stripos( $address, 'ws:' ) && wp_is_home_url_using_https() ) {
		$problem = __( 'The broker was not changed. On an https site, browsers allow only wss://.', 'siga-board' );
	} else {
		return esc_url_raw( $address, BROKER_PROTOCOLS );
	}
	add_settings_error( BROKER_OPTION, 'bad-broker', esc_html( $problem ) );
	return broker();
}

/** Prints the field for the broker's address. */
function print_broker_field(): void {
	printf(
		'<input id="%1$s" name="%1$s" value="%2$s" type="text" class="regular-text code" aria-describedby="%1$s-help">'
		. '<p id="%1$s-help" class="description">%3$s %4$s</p>',
		esc_attr( BROKER_OPTION ),
		esc_attr( broker() ),
		esc_html__( 'The wss:// address of an MQTT broker, for live matches. Visitors can read it.', 'siga-board' ),
		esc_html__( 'Without one, players send each other a link after every turn.', 'siga-board' )
	);
}

/** Adds Settings → Siga Board. */
function add_settings_page(): void {
	$title = __( 'Siga Board', 'siga-board' );
	add_options_page( $title, $title, 'manage_options', SETTINGS_PAGE, __NAMESPACE__ . '\print_settings_page' );
}

/** Prints the page. */
function print_settings_page(): void {
	printf( '<div class="wrap"><h1>%s</h1>', esc_html( get_admin_page_title() ) );
	echo '<form action="options.php" method="post">';
	settings_fields( SETTINGS_PAGE );
	do_settings_sections( SETTINGS_PAGE );
	submit_button();
	echo '</form></div>';
}

/** Adds Settings to the plugin's row in the list of plugins. */
function link_to_settings( array $links ): array {
	$address = admin_url( 'options-general.php?page=' . SETTINGS_PAGE );
	$link    = sprintf( '<a href="%s">%s</a>', esc_url( $address ), esc_html__( 'Settings', 'siga-board' ) );
	return array( 'settings' => $link ) + $links;
}
