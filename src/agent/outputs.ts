/** The parts that the tools' output schemas share. They name what an agent would act on, not every field. */
import * as z from 'zod/mini';
import { described } from './parameters.ts';

export const text = z.string();
export const texts = z.array(text);
export const range = z.array(z.number());
export const nextOffset = z.int();

export const estimate = described(z.nullable(z.object({})), 'price, monthly and weeks, each as [from, to]');
