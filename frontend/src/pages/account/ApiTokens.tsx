import { useState } from "preact/hooks";
import { useAction, useQuery } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import {
  ApiTokensDocument,
  CreateApiTokenDocument,
  RevokeApiTokenDocument,
} from "../../generated/api";
import { formatDay } from "../../lib/format";
import { Async, ErrorNotice } from "../../ui/Async";
import { CopyButton } from "../../ui/CopyButton";
import { confirm } from "../../ui/confirm";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";

const shortDay = (instant: string) => formatDay(instant, { dateStyle: "medium" });

export function ApiTokens() {
  const tokens = useQuery(ApiTokensDocument);
  const [fresh, setFresh] = useState<{ id: string; secret: string } | null>(null);

  async function create(values: { name: string }) {
    const { token, apiToken } = accepted(
      (await request(CreateApiTokenDocument, values)).createApiToken,
    );
    if (token && apiToken) setFresh({ id: apiToken.id, secret: token });
    tokens.reload();
  }

  const revoke = useAction(async (id: string) => {
    const sure = await confirm({
      title: "Revoke this token?",
      message: "Whatever uses it is disconnected at once.",
      action: "Revoke",
      danger: true,
    });
    if (!sure) return;
    accepted((await request(RevokeApiTokenDocument, { id })).revokeApiToken);
    if (fresh?.id === id) setFresh(null);
    tokens.reload();
  });

  return (
    <>
      <Async of={tokens}>
        {({ me }) =>
          me?.apiTokens?.length ? (
            <ul class="token-list">
              {me.apiTokens.map(({ id, name, createdAt, expiresAt }) => (
                <li key={id} class="row spread">
                  <div>
                    <bdi>{name}</bdi>
                    <p class="muted small">
                      Made {shortDay(createdAt)}, expires {shortDay(expiresAt)}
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
      {fresh && (
        <div class="stack">
          <p class="notice good" role="alert">
            Copy your new token now. It will not be shown again.
          </p>
          <code class="secret">{fresh.secret}</code>
          <CopyButton text={fresh.secret} label="Copy token" />
        </div>
      )}
      <Form action="Make a token" onSubmit={create}>
        <Field
          label="Token name"
          name="name"
          hint="What will use it, such as “my bot”."
          autocomplete="off"
          required
        />
      </Form>
    </>
  );
}
