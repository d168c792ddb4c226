import { readFileSync } from 'node:fs';
import type { EndlessName } from '../../../../engine/park/endless/name.ts';
import { readMasterBoard } from '../../../../engine/park/master/file.ts';

export const masterFile = (grade: number) => readFileSync(`levels/master/${grade}.txt`, 'utf8');

export const masterBoard = (name: EndlessName) => readMasterBoard(masterFile(name.grade), name);
