import { useRef } from "preact/hooks";
import { useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { useAskingAgain } from "../../api/useAskingAgain";
import { remembered } from "../../browser/navigation";
import { type GameOrder, HistoryDocument, type RecordFiguresFragment } from "../../generated/api";
import { GRADE_OPTIONS, SIZE_OPTIONS } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Pager, pagingOf } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { explainEmpty, type Filters, UNFILTERED } from "./filters";
import { HistoryTable } from "./HistoryTable";
import { type HistoryPage, historyPage } from "./historyPage";

const ORDERS = [
  { value: "NEWEST", label: "Newest" },
  { value: "FASTEST", label: "Fastest" },
] as const;

interface ChoiceProps<Value> {
  label: string;
  /** The words for choosing none. */
  all: string;
  options: readonly { value: Value; label: string }[];
  value: Value | null;
  onChange(value: Value | null): void;
}

function Choice<Value extends string>({
  label,
  all,
  options,
  value,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <select
      class="input"
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) =>
        onChange(options.find((each) => each.value === currentTarget.value)?.value ?? null)
      }
    >
      <option value="">{all}</option>
      {options.map((each) => (
        <option key={each.value} value={each.value}>
          {each.label}
        </option>
      ))}
    </select>
  );
}

interface NoGamesProps {
  filters: Filters;
  records: RecordFiguresFragment[];
  onWiden(filters: Filters): void;
}

function NoGames({ filters, records, onWiden }: NoGamesProps) {
  const explained = explainEmpty(filters, records);
  if (!explained) return <Empty>No games to show.</Empty>;
  return (
    <Empty>
      <p role="status">{explained.reason}</p>
      <button type="button" class="button" onClick={() => onWiden(explained.wider)}>
        {explained.offer}
      </button>
    </Empty>
  );
}

export function History({ records }: { records: RecordFiguresFragment[] }) {
  const [filters, setFilters] = remembered("filters", UNFILTERED);
  const [order, setOrder] = remembered<GameOrder>("order", "NEWEST");
  const heading = useRef<HTMLHeadingElement>(null);
  const paging = pagingOf(JSON.stringify([filters, order]));
  const wanted = { ...filters, order, after: paging.after };

  async function load(): Promise<HistoryPage & { isWaiting: boolean }> {
    let isWaiting = false;
    async function read(after: string | null) {
      const { me } = await request(HistoryDocument, { ...wanted, after });
      isWaiting = !!me?.gamesWaiting;
      return me?.games;
    }
    return { ...(await historyPage(read, wanted)), isWaiting };
  }
  const history = useResource<Awaited<ReturnType<typeof load>>>(JSON.stringify(wanted), (report) =>
    report.from(load()),
  );
  useAskingAgain(history, !!history.data?.isWaiting);

  function widen(wider: Filters) {
    setFilters(wider);
    heading.current?.focus(); // the button is about to go
  }

  return (
    <section id="history" class="card stack" aria-label="History">
      <div class="row spread">
        <h2 ref={heading} tabIndex={-1}>
          History
        </h2>
        <div class="row history-controls">
          <Choice
            label="Size"
            all="All sizes"
            options={SIZE_OPTIONS}
            value={filters.size}
            onChange={(size) => setFilters({ ...filters, size })}
          />
          <Choice
            label="Grade"
            all="All grades"
            options={GRADE_OPTIONS}
            value={filters.grade}
            onChange={(grade) => setFilters({ ...filters, grade })}
          />
          <label class="check">
            <input
              type="checkbox"
              checked={filters.wonOnly}
              onChange={() => setFilters({ ...filters, wonOnly: !filters.wonOnly })}
            />
            Wins only
          </label>
          <Segmented label="Order" options={ORDERS} value={order} onChange={setOrder} />
        </div>
      </div>
      <Async of={history}>
        {({ entries }) =>
          entries.length ? (
            <HistoryTable games={entries} />
          ) : (
            <NoGames filters={filters} records={records} onWiden={widen} />
          )
        }
      </Async>
      <Pager paging={paging} nextCursor={history.data?.nextCursor} />
      {order === "FASTEST" && !filters.wonOnly && (
        <p class="muted small">Solved games come first, then practice, then the rest.</p>
      )}
    </section>
  );
}
