#!/bin/sh
# Prints a member's record and daily run, as JSON.
# Usage: SUREFOOT_TOKEN=... ./record.sh [SITE]
set -eu

: "${SUREFOOT_TOKEN:?Make an API token on the account page.}"
site=${1:-http://127.0.0.1:8080}
query='{ me { name record { played solved bestMs } dailyRun { current longest } } }'

# The header comes on standard input, since other users can read a command line.
answer=$(curl --silent --show-error "${site%/}/graphql" \
  --header 'Content-Type: application/json' --data "{\"query\": \"$query\"}" --header @- <<EOF
Authorization: Bearer $SUREFOOT_TOKEN
EOF
) || exit 1

case $answer in
  '{"data":{"me":{'*) printf '%s\n' "$answer" ;;
  '{"data":{"me":null}}') echo "That token is not valid." >&2; exit 1 ;;
  *) printf '%s\n' "$answer" >&2; exit 1 ;;
esac
