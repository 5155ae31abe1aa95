import { request } from "../../api/http";
import { storedSignal } from "../../browser/storage";
import { DealLayoutDocument } from "../../generated/api";
import { BoardText } from "../../ui/BoardText";
import { DealForm } from "./DealForm";

const text = storedSignal("practice-layout", (stored) =>
  typeof stored === "string" ? stored : "",
);

export function PastedBoard() {
  // Read now: a deal that is sent again must be the same deal.
  const layout = text.value;
  const deal = async (key: string) =>
    (await request(DealLayoutDocument, { text: layout, key })).dealLayout;
  return (
    <DealForm title="A pasted board" action="Play this layout" deal={deal}>
      <BoardText
        label="Layout"
        placeholder={"..*...\n......\n*...*.\n......"}
        value={layout}
        onInput={(typed) => {
          text.value = typed;
        }}
      >
        One line for each row. Write <code>*</code>, <code>x</code> or <code>m</code> for a mine,
        and <code>.</code>, <code>o</code> or a digit for a safe cell. No mine is moved for you, so
        even the first cell may hold one.
      </BoardText>
    </DealForm>
  );
}
