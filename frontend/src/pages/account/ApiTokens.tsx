import { useAction, useQuery } from "../../api/hooks";
import { request } from "../../api/http";
import { ApiError, accepted } from "../../api/operation";
import { unsaved } from "../../api/session";
import { setUnsaved } from "../../api/unsaved";
import { Secret } from "../../auth/Secret";
import {
  ApiTokensDocument,
  CreateApiTokenDocument,
  RevokeApiTokenDocument,
} from "../../generated/api";
import { formatDay } from "../../lib/format";
import { Async, ErrorNotice } from "../../ui/Async";
import { confirm } from "../../ui/confirm";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Name } from "../../ui/Name";
import { VERBATIM } from "../../ui/verbatim";

const shortDay = (instant: string) => formatDay(instant, { dateStyle: "medium" });

export function ApiTokens({ owner }: { owner: string }) {
  const tokens = useQuery(ApiTokensDocument);
  const { apiToken: fresh, apiTokenId: freshId } = unsaved.value;
  const freshName = tokens.data?.me?.apiTokens?.find(({ id }) => id === freshId)?.name;
  const forgetFresh = () => setUnsaved(owner, { apiToken: undefined });

  // The list is read again whatever the answer, since a lost one may hide a change.
  async function create(values: Record<"name" | "readOnly", string>) {
    const wanted = { name: values.name, readOnly: Boolean(values.readOnly) };
    const answer = await request(CreateApiTokenDocument, wanted).finally(tokens.reload);
    const { token, apiToken } = accepted(answer.createApiToken);
    if (token && apiToken) setUnsaved(owner, { apiToken: token, apiTokenId: apiToken.id });
  }

  const revoke = useAction(async (id: string) => {
    const sure = await confirm({
      title: "Revoke this token?",
      message: "Whatever uses it is disconnected at once.",
      action: "Revoke",
      danger: true,
    });
    if (!sure) return;
    const answer = await request(RevokeApiTokenDocument, { id }).finally(tokens.reload);
    if (answer.revokeApiToken.refusal?.code === "NOT_FOUND") {
      throw new ApiError("NOT_FOUND", "That token was already revoked, or has expired.");
    }
    accepted(answer.revokeApiToken);
    if (freshId === id) forgetFresh();
  });

  return (
    <>
      <Async of={tokens}>
        {({ me }) =>
          me?.apiTokens?.length ? (
            <ul class="token-list">
              {me.apiTokens.map(({ id, name, readOnly, createdAt, expiresAt }) => (
                <li key={id} class="row spread">
                  <div>
                    <Name>{name}</Name>
                    <p class="muted small">
                      {readOnly && "Read-only. "}Made {shortDay(createdAt)}, expires{" "}
                      {shortDay(expiresAt)}
                    </p>
                  </div>
                  <button
                    type="button"
                    class="button small"
                    aria-label={`Revoke ${name}`}
                    onClick={() => revoke.run(id)}
                  >
                    Revoke
                  </button>
                </li>
              ))}
            </ul>
          ) : (
            <p class="muted">You have no tokens.</p>
          )
        }
      </Async>
      <ErrorNotice error={revoke.error} />
      {fresh && freshName && (
        <div class="stack">
          <p class="notice good" role="alert">
            Copy the token for <Name>{freshName}</Name> now. This browser shows it until you put it
            away, make another or sign out.
          </p>
          <Secret
            text={fresh}
            copyLabel="Copy token"
            savedLabel="Put it away"
            onSaved={forgetFresh}
          />
        </div>
      )}
      <Form action="Make a token" onSubmit={create}>
        <Field
          label="Token name"
          name="name"
          hint="What will use it, such as “my bot”."
          autocomplete="off"
          {...VERBATIM}
          required
        />
        <label class="check">
          <input type="checkbox" name="readOnly" />
          Read-only: it can see what you see, but not play or change anything
        </label>
      </Form>
    </>
  );
}
