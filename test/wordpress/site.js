// A real WordPress on loopback, from Debian's packages, in a folder that lasts as long as one test file.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const run = promisify(execFile);
const DEBIAN_WORDPRESS = '/usr/share/wordpress';
export const ZIP = fileURLToPath(new URL('../../dist/siga-board-wordpress.zip', import.meta.url));

const configOf = (folder, origin) => `<?php
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/db.sock');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('FS_METHOD', 'direct');
define('DISABLE_WP_CRON', true);
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/debug.log');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** WordPress would otherwise look for updates, send mail and show pictures from other hosts. */
const OFFLINE = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
`;

const INSTALL = `
require_once ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('A blog', 'admin', 'admin@example.invalid', false, '', 'admin');
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => 'author', 'role' => 'author']);
foreach ([1, $author] as $user)
  update_user_meta($user, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
`;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function retry(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A fresh site with the users admin and author, whose passwords are their names. The plugin is not on it yet. */
export async function startWordPress() {
  assert.ok(existsSync(DEBIAN_WORDPRESS), 'These tests need the Debian packages that .ci/run installs');
  const folder = mkdtempSync(join(tmpdir(), 'siga-wordpress-'));
  const root = join(folder, 'www');
  const origin = `http://127.0.0.1:${await freePort()}`;
  const servers = [];
  const serve = (command, args) => servers.push(spawn(command, args, { stdio: 'ignore' }));

  /** Runs PHP within the site, with `input` as `$input`, and gives what it returns. */
  const php = async (code, input = null, prelude = '') => {
    const program = `${prelude} $_SERVER['HTTP_HOST'] = '${new URL(origin).host}'; require '${root}/wp-load.php';
      $input = json_decode(stream_get_contents(STDIN), true);
      echo json_encode((function () use ($input) { ${code} })());`;
    const running = run('php', ['-r', program]);
    running.child.stdin.end(JSON.stringify(input));
    return JSON.parse((await running).stdout);
  };
  const stop = async () => {
    const live = servers.filter(({ exitCode }) => exitCode === null);
    await Promise.all(live.map((server) => server.kill() && once(server, 'exit')));
    rmSync(folder, { recursive: true });
  };

  try {
    // Debian's copy has links, a few of which lead nowhere.
    cpSync(DEBIAN_WORDPRESS, root, { recursive: true, dereference: true, filter: existsSync });
    writeFileSync(join(root, 'wp-config.php'), configOf(folder, origin));
    mkdirSync(join(root, 'wp-content/mu-plugins'));
    writeFileSync(join(root, 'wp-content/mu-plugins/offline.php'), OFFLINE);
    writeFileSync(join(folder, 'debug.log'), '');

    const database = ['--no-defaults', `--user=${userInfo().username}`, `--datadir=${folder}/db`];
    const socket = `--socket=${folder}/db.sock`;
    await run('mariadb-install-db', [...database, '--skip-test-db', '--auth-root-authentication-method=normal']);
    serve('/usr/sbin/mariadbd', [...database, socket, '--skip-networking', '--innodb-flush-log-at-trx-commit=0']);
    await retry(() => run('mariadb', ['--no-defaults', socket, '-uroot', '-e', 'create database blog']));
    await php(INSTALL, null, "define('WP_INSTALLING', true);");
    serve('php', ['-d', 'opcache.enable_cli=1', '-S', new URL(origin).host, '-t', root]);
    await retry(() => fetch(origin));
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    origin,
    root,
    php,
    stop,
    /** The text of a page, as a visitor gets it. */
    get: async (path) => (await fetch(new URL(path, origin))).text(),
    /** Publishes a post as that user, through the same filters as the editors do, and gives its address. */
    publish: (user, content, more = {}) =>
      php(
        `wp_set_current_user(get_user_by('login', $input[0])->ID);
        return get_permalink(wp_insert_post(wp_slash($input[1])));`,
        [user, { post_title: 'A post', post_status: 'publish', post_content: content, ...more }],
      ),
    /** What PHP has said of the plugin's code. */
    complaints: () =>
      readFileSync(join(folder, 'debug.log'), 'utf8')
        .split('\n')
        .filter((line) => /plugins\/siga-board|incorrectly|Fatal/.test(line)),
  };
}
