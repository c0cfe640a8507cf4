// Actions on their way to the server.
//
// Streamlit keeps only the latest of a component's messages. So they are sent one at a time, each
// until the server says that it is done.

/** @import { Action } from "./types/player.js" */

const RESEND_MS = 3000;

export class Outbox {
  /** @param {(action: Action, id: string) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {{ action: Action, id: string }[]} */
    this.waiting = [];
    /** @type {number | undefined} */
    this.timer = undefined;
  }

  /** @param {Action} action */
  add(action) {
    this.waiting.push({ action, id: String(Math.random()) });
    if (this.waiting.length === 1) {
      this.sendFirst();
    }
  }

  /** @param {string} id That of the latest action that the server has done. */
  acknowledge(id) {
    if (this.waiting[0]?.id === id) {
      this.waiting.shift();
      this.sendFirst();
    }
  }

  sendFirst() {
    clearTimeout(this.timer);
    if (this.waiting.length > 0) {
      const { action, id } = this.waiting[0];
      this.timer = setTimeout(() => this.sendFirst(), RESEND_MS);
      this.send(action, id);
    }
  }

  close() {
    clearTimeout(this.timer);
  }
}
