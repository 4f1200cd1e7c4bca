import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeRecord } from '../../src/notation/record-encoding.ts';
import { refusalOf } from './helpers.js';

const POLISH = '[Title „Białe zaczynają”] {Gęś} b2–c2×d2';
const WESTERN = '[Title “Cœur, ¿señor? Très bien, £5”] b2–c2×d2';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const utf16be = (text) => utf16le(text).swap16();
const bytes = (text) => Buffer.from(text, 'latin1');

test('Unicode is known by its bytes, with or without a mark, whatever the server declares', () => {
  for (const encode of [(text) => Buffer.from(text), utf16le, utf16be]) {
    for (const text of [POLISH, 'a1', '{一本の石 Одна} a1 a2']) {
      for (const charset of [undefined, 'utf-8', 'ISO-8859-1', 'utf-16', 'nonsense']) {
        for (const mark of ['', '\ufeff']) assert.equal(decodeRecord(encode(mark + text), charset), text);
      }
    }
  }
});

test('a declared legacy charset is used', () => {
  assert.equal(decodeRecord(bytes('{G\xea\xb6}'), 'ISO-8859-2'), '{Gęś}');
  assert.equal(decodeRecord(bytes('{\xd5\xee\xe4}'), 'windows-1251'), '{Ход}');
  assert.equal(decodeRecord(bytes('b2\x96c2'), 'iso-8859-1'), 'b2–c2');
});

test('other bytes are read in the Windows code page that suits them', () => {
  for (const charset of [undefined, 'utf-8', 'nonsense']) {
    assert.equal(
      decodeRecord(bytes('[Title \x84Bia\xb3e zaczynaj\xb9\x94] {G\xea\x9c} b2\x96c2\xd7d2'), charset),
      POLISH,
    );
    assert.equal(
      decodeRecord(bytes('[Title \x93C\x9cur, \xbfse\xf1or? Tr\xe8s bien, \xa35\x94] b2\x96c2\xd7d2'), charset),
      WESTERN,
    );
  }
});

test('one bad byte in a file marked as UTF-8 spoils nothing else', () => {
  assert.equal(decodeRecord(bytes('\xef\xbb\xbf{\xc5\xbc\xff}')), '{ż\ufffd}');
});

test('an empty file is refused', () => {
  assert.equal(refusalOf(() => decodeRecord(new Uint8Array(0))).message, 'The file is empty');
});
