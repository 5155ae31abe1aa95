"""Holds a newcomer to the host's sign-up policy."""

import hmac

from cachetools import LRUCache

from ..engine.refusal import RefusalCode, Refused
from .database_turns import DatabaseTurns
from .sign_up_rules import SignUpPolicy, SignUpRules, hash_sign_up_code
from .throttling import Limits, Throttle

_WRONG_CODES_REMEMBERED = 1000
_CHECKS_AT_ONCE = 2
_CLOSED = "This site is not taking new members. If you have an account, sign in."
_NO_CODE = "This site needs a sign-up code. Ask whoever runs it."
_WRONG_CODE = "That is not this site's sign-up code. Check it with whoever gave it to you."


class SignUpGate:
    def __init__(self, rules: SignUpRules, throttle: Throttle) -> None:
        self._rules = rules
        self._throttle = throttle
        # Repeating a guess teaches nothing, so it is not counted again. A whole school may have
        # been given last term's code.
        self._known_wrong = LRUCache[bytes, bool](_WRONG_CODES_REMEMBERED)
        # One at a time from each address, so that the second to make a mistake finds it known.
        self._turns = DatabaseTurns(_CHECKS_AT_ONCE)

    async def check(self, code: str | None, address: str) -> None:
        match self._rules.policy:
            case SignUpPolicy.OPEN:
                pass
            case SignUpPolicy.CLOSED:
                raise Refused(RefusalCode.NOT_ALLOWED, _CLOSED)
            case SignUpPolicy.CODE:
                if not code or code.isspace():
                    raise Refused(RefusalCode.NOT_ALLOWED, _NO_CODE)
                async with self._turns.turn(address):
                    await self._check_code(hash_sign_up_code(code), address)

    async def _check_code(self, code_hash: bytes, address: str) -> None:
        is_right = hmac.compare_digest(code_hash, self._rules.code_hash)
        is_new_guess = not is_right and code_hash not in self._known_wrong
        # Past the allowance a right code is refused too, or guessing could go on.
        await self._throttle.check_shared(Limits.WRONG_CODES, address, spend=is_new_guess)
        if not is_right:
            self._known_wrong[code_hash] = True
            raise Refused(RefusalCode.WRONG_CREDENTIALS, _WRONG_CODE)
