import { signal } from "@preact/signals";
import { request } from "../../api/http";
import { DealLayoutDocument } from "../../generated/api";
import { BoardText } from "./BoardText";
import { DealForm } from "./DealForm";

const text = signal("");

export function PastedBoard() {
  const deal = async (key: string) =>
    (await request(DealLayoutDocument, { text: text.value, key })).dealLayout;
  return (
    <DealForm title="A pasted board" action="Play this layout" deal={deal}>
      <BoardText
        label="Layout"
        placeholder={"..*...\n......\n*...*.\n......"}
        value={text.value}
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
