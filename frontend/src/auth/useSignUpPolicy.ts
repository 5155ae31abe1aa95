import { useRef } from "preact/hooks";
import { type Resource, useQuery } from "../api/hooks";
import { type SignUpPolicy, WhoMaySignUpDocument } from "../generated/api";

/** The last answer stands while another is asked for, so a form keeps what was typed. */
export function useSignUpPolicy(): Resource<SignUpPolicy> {
  const { data, error, reload } = useQuery(WhoMaySignUpDocument);
  const policy = useRef<SignUpPolicy>();
  policy.current = data?.signUpRules.policy ?? policy.current;
  return policy.current ? { data: policy.current, reload } : { error, reload };
}
