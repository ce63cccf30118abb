/** After a playtest's podium: a rating, a favourite card, a worst card and a line. */
import { useCallback, useId, useState } from "react";
import { Button, classes, Icon, Sheet, TextField } from "../../kit";
import { request, tablePath } from "../api/request";
import type { Feedback, FeedbackForm } from "../api/types";
import { SeatChoice } from "../components/SeatChoice";
import { showToast } from "../components/Toast";
import { useTable } from "../connection/tableContext";
import { tokenOf } from "../handoff/tokenOf";
import { useAsyncAction } from "../hooks/useAsyncAction";
import { useLoaded } from "../hooks/useLoaded";
import { saveFeedback, useSavedFeedback } from "./savedFeedback";
import { words } from "./words";

const NOTHING: Feedback = { rating: null, favourite: null, worst: null, comment: "" };
const RATINGS = [1, 2, 3, 4, 5];

/** The seats on this device that have yet to say anything. */
export function useSilentSeats(): number[] {
  const { snapshot, mine } = useTable();
  const savedBy = useSavedFeedback(snapshot.code);
  return snapshot.playtest ? mine.filter((seat) => !savedBy(snapshot.seats[seat]?.id)?.sent) : [];
}

export function FeedbackButton({ onPress }: { onPress: () => void }) {
  const { snapshot, mine } = useTable();
  const due = useSilentSeats().length > 0;
  if (!snapshot.playtest || !mine.length) return null;
  return (
    <Button
      className="feedback-button"
      tone={due ? "accent" : "plain"}
      big={due}
      icon="💬"
      onPress={onPress}
    >
      {due ? words.tell : words.change}
    </Button>
  );
}

export function FeedbackSheet({ onClose }: { onClose: () => void }) {
  const { snapshot, mine } = useTable();
  const silent = useSilentSeats();
  const [seat, setSeat] = useState(silent[0] ?? (snapshot.seat as number));
  const { form, said, change, send } = useFeedback(seat);
  const [failure, setFailure] = useState<string>();
  const { run } = useAsyncAction(({ message }) => setFailure(words.notSent(message)));
  const submit = async () => {
    setFailure(undefined);
    await send();
    showToast(words.sent);
    const next = silent.find((each) => each !== seat);
    if (next === undefined) onClose();
    else setSeat(next);
  };
  const actions = (
    <>
      {failure && (
        <p className="field-error" role="alert">
          {failure}
        </p>
      )}
      <Button tone="go" isDisabled={!form} onPress={() => run(submit)}>
        {words.send}
      </Button>
    </>
  );
  return (
    <Sheet title={words.tell} onClose={onClose} actions={actions}>
      <div className="stack feedback">
        {mine.length > 1 && (
          <fieldset className="tiles" aria-label={words.whose}>
            {snapshot.seats.map(
              (occupant, each) =>
                mine.includes(each) && (
                  <SeatChoice
                    key={occupant.id}
                    seat={each}
                    occupant={occupant}
                    on={each === seat}
                    onPress={() => setSeat(each)}
                  />
                ),
            )}
          </fieldset>
        )}
        {form ? <Fields {...{ form, said, change }} /> : <p>{words.loading}</p>}
        <p className="aside">{words.anonymous(seat)}</p>
      </div>
    </Sheet>
  );
}

function useFeedback(seat: number) {
  const { code, seats } = useTable().snapshot;
  const player = seats[seat]?.id as number;
  const saved = useSavedFeedback(code)(player);
  const path = tablePath(code, "/feedback");
  const load = useCallback(async () => {
    const token = await tokenOf(code, seat);
    return { seat, token, form: await request<FeedbackForm>("GET", path, { token }) };
  }, [code, seat, path]);
  const loaded = useLoaded(load);
  const form = loaded?.seat === seat ? loaded.form : undefined;
  const said = saved?.draft ?? form?.given ?? NOTHING;
  return {
    form,
    said,
    change: (changes: Partial<Feedback>) =>
      saveFeedback({ ...saved, code, player, draft: { ...said, ...changes } }),
    async send() {
      await request("PUT", path, { token: loaded?.token, body: said });
      saveFeedback({ code, player, sent: true });
    },
  };
}

interface FieldsProps {
  form: FeedbackForm;
  said: Feedback;
  change(changes: Partial<Feedback>): void;
}

function Fields({ form, said, change }: FieldsProps) {
  const pickers = form.piles.length ? (["favourite", "worst"] as const) : [];
  return (
    <>
      <fieldset className="feedback-stars">
        <legend>{words.rating}</legend>
        {RATINGS.map((stars) => (
          <Button
            key={stars}
            tone="quiet"
            className={classes(stars <= (said.rating ?? 0) && "lit")}
            aria-label={words.stars(stars)}
            aria-pressed={stars === said.rating}
            onPress={() => change({ rating: stars === said.rating ? null : stars })}
          >
            <Icon emoji="⭐" />
          </Button>
        ))}
      </fieldset>
      <div>
        {pickers.map((field) => (
          <CardPicker
            key={field}
            label={words[field]}
            piles={form.piles}
            card={said[field]}
            onChange={(card) => change({ [field]: card })}
          />
        ))}
      </div>
      <TextField
        label={words.comment}
        multiline
        limit={form.max_comment}
        value={said.comment}
        onChange={(comment) => change({ comment })}
      />
    </>
  );
}

interface PickerProps {
  label: string;
  piles: FeedbackForm["piles"];
  card: string | null;
  onChange(card: string | null): void;
}

function CardPicker({ label, piles, card, onChange }: PickerProps) {
  const id = useId();
  return (
    <div className="setting">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={card ?? ""} onChange={({ target }) => onChange(target.value || null)}>
        <option value="">{words.noCard}</option>
        {piles.map(({ title, cards }) => (
          <optgroup key={title} label={title}>
            {[...cards].sort(Intl.Collator().compare).map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
