import { type Cfabs, messageOf } from "../cfabs/client";
import type { LegalQuestion, Question } from "../cfabs/protocol";
import type { Source } from "./source";

export type Reply = "yes" | "no" | "always" | "skip" | "undo" | "quit" | "answer";

/** What follows a review: a test shows what the replies mean, and a search looks past an input that was illegal. */
export type Sequel = { kind: "test" } | { kind: "search"; reference: string | null };

/** The dialogue of a review. cfabs stores each reply at once. */
export class Review {
  /** Counts what was asked, so that a reply cannot meet a later question than the one on the screen. */
  turn = 0;
  /** Holds after a no, while the user may give the right answer. */
  wantsAnswer = false;
  error?: string;
  /** For each question that is past, whether a reply about its output was stored. */
  private readonly marked: boolean[] = [];
  /** The sentences that every input keeps to, as the user has said. */
  private readonly harmless = new Set<string>();
  /** After an "always" for several sentences, those that are yet to be asked about. */
  private unsorted: string[] = [];
  private waiting = false;

  constructor(
    private readonly cfabs: Cfabs,
    private readonly source: Source,
    readonly questions: Question[],
    readonly severalAnswers: boolean,
  ) {}

  get at(): number {
    return this.marked.length;
  }

  get question(): Question | undefined {
    return this.questions[this.at];
  }

  get doubts(): string[] {
    return this.question?.doubts.filter((sentence) => !this.harmless.has(sentence)) ?? [];
  }

  get sentence(): string | undefined {
    return this.unsorted[0];
  }

  get replies(): Reply[] {
    if (this.sentence !== undefined) {
      return ["yes", "no", "quit"];
    }
    if (this.wantsAnswer) {
      return ["answer", "undo"];
    }
    if (this.question?.kind === "legal") {
      return ["yes", "no", "always", "skip", "quit"];
    }
    return this.at > 0 ? ["yes", "no", "skip", "undo", "quit"] : ["yes", "no", "skip", "quit"];
  }

  /** Gives a sequel once the review is over. */
  async reply(turn: number, reply: Reply, answer: string): Promise<Sequel | undefined> {
    const question = this.question;
    if (turn !== this.turn || this.waiting || !question || !this.replies.includes(reply)) {
      return undefined;
    }
    this.waiting = true;
    this.error = undefined;
    try {
      const sequel = await this.record(question, reply, answer);
      this.turn++;
      return sequel ?? (this.at < this.questions.length ? undefined : { kind: "test" });
    } catch (error) {
      this.error = messageOf(error);
      return undefined;
    } finally {
      this.waiting = false;
    }
  }

  private async record(question: Question, reply: Reply, answer: string): Promise<Sequel | undefined> {
    if (reply === "quit") {
      return { kind: "test" };
    } else if (reply === "skip") {
      this.marked.push(false);
    } else if (reply === "undo") {
      await this.undo(question);
    } else if (question.kind === "legal") {
      return this.settle(question, reply);
    } else if (reply === "no") {
      await this.mark(question, "reject");
      this.wantsAnswer = true;
    } else {
      if (reply === "yes") {
        await this.mark(question, "confirm");
      } else if (answer.trim()) {
        await this.mark(question, "reject", { answer });
      }
      this.wantsAnswer = false;
      this.marked.push(true);
    }
    return undefined;
  }

  private async undo(question: Question): Promise<void> {
    if (this.wantsAnswer) {
      await this.mark(question, "retract");
      this.wantsAnswer = false;
      return;
    }
    const last = this.questions[this.at - 1];
    if (last && this.marked.at(-1)) {
      await this.mark(last, "retract");
    }
    this.marked.pop();
  }

  /** One reply is for the whole input, since the sentences in doubt need not be all that it can break. */
  private async settle(question: LegalQuestion, reply: Reply): Promise<Sequel | undefined> {
    if (reply === "always" && this.doubts.length > 1) {
      this.unsorted = this.doubts;
      return undefined;
    }
    const sentence = reply === "always" ? this.doubts[0] : this.sentence;
    if (sentence !== undefined) {
      if (reply !== "no") {
        await this.add([`--harmless=${sentence}`]);
        this.harmless.add(sentence);
      }
      this.unsorted.shift();
      if (this.doubts.length > 0) {
        return undefined;
      }
    } else if (reply === "no") {
      await this.add([`--illegal=${question.test}`]);
      return { kind: "search", reference: question.reference };
    }
    await this.add([`--legal=${question.test}`]);
    return { kind: "test" };
  }

  private mark(question: Question, flag: "confirm" | "reject" | "retract", more: Record<string, string> = {}) {
    return this.add([], { input: question.input, [flag]: question.output, ...more });
  }

  private add(flags: string[], texts?: Record<string, string>) {
    return this.cfabs.add(this.source.folder, [this.source.argument, ...flags], texts);
  }
}
