/** The little of the editor's own scripts that the block uses. WordPress has loaded them before ours. */
import type * as React from 'react';

type Children = { children?: React.ReactNode };

interface Field<Value> {
  label: string;
  value: Value;
  help?: string;
  disabled?: boolean;
  onChange(value: Value): void;
}

export interface BlockProps {
  attributes: Record<string, unknown>;
  isSelected: boolean;
  clientId: string;
  setAttributes(changes: Record<string, string | undefined>): void;
}

interface WordPress {
  blocks: { registerBlockType(name: string, settings: { edit: React.FC<BlockProps> } & Record<string, unknown>): void };
  blockEditor: { InspectorControls: React.FC<Children>; useBlockProps(): React.HTMLAttributes<HTMLDivElement> };
  components: {
    Button: React.FC<Children & { variant: 'primary' | 'secondary' | 'link'; onClick(): void }>;
    FormFileUpload: React.FC<Children & { variant: 'secondary'; onChange(event: { target: HTMLInputElement }): void }>;
    PanelBody: React.FC<Children & { title: string }>;
    SelectControl: React.FC<Field<string> & { options: { value: string; label: string }[] }>;
    TextControl: React.FC<Field<string>>;
    TextareaControl: React.FC<Field<string> & { rows: number; spellCheck: boolean }>;
    ToggleControl: React.FC<Omit<Field<boolean>, 'value'> & { checked: boolean }>;
  };
  element: Pick<typeof React, 'Fragment' | 'createElement' | 'useEffect' | 'useMemo' | 'useRef' | 'useState'>;
  i18n: { __(text: string, domain: 'siga-board'): string; sprintf(format: string, ...values: unknown[]): string };
  serverSideRender: React.FC<{ block: string; attributes: object; httpMethod: 'POST' }>;
}

declare const wp: WordPress;
declare const sigaBoardSite: { boardScript: string; hasBroker: boolean };

export const { registerBlockType } = wp.blocks;
export const { InspectorControls, useBlockProps } = wp.blockEditor;
export const { Button, FormFileUpload, PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } =
  wp.components;
export const { Fragment, createElement: h, useEffect, useMemo, useRef, useState } = wp.element;
export const { sprintf } = wp.i18n;
export const ServerSideRender = wp.serverSideRender;
/** What the plugin's PHP says of this site. */
export const site = sigaBoardSite;
/** The writer's language, such as `pl`. */
export const [language] = document.documentElement.lang.split('-');

/** The text in the writer's language. */
export function __(text: string): string {
  return wp.i18n.__(text, 'siga-board');
}
