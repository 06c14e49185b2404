// What the workbench and the panel of a tab expect of each other.

/** @import {Sheet} from "../link.mjs" */
/** @import {Forecast} from "../replies.mjs" */

/**
 * One snippet on one runtime, with its answer.
 * @typedef {object} Topic
 * @property {Sheet} sheet
 * @property {Forecast} forecast
 * @property {(call: string, more?: object) => Promise<any>} ask About this topic. It rejects once that is out of date.
 */

/**
 * @typedef {object} Panel
 * @property {(topic: Topic) => Promise<void>} draw
 * @property {() => void} [leave] Its tab was closed, or its topic is out of date.
 * @property {(index: number) => void} [pick] A printed line was clicked.
 */

export {};
