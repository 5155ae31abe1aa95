"""The audits of the graphql-http package, which holds the GraphQL over HTTP specification."""

import json

import pytest

from tests.examples.programs import output_of

pytestmark = pytest.mark.subprocess

AUDIT = """
import { auditServer } from "graphql-http";
const results = await auditServer({ url: process.argv[1] });
console.log(JSON.stringify(results.map(({ name, status, reason }) => ({ name, status, reason }))));
"""


async def test_every_audit_passes(site):
    printed = await output_of("node", "--input-type=module", "-e", AUDIT, f"{site.url}/graphql")

    results = json.loads(printed)
    assert [result for result in results if result["status"] != "ok"] == []
    assert len(results) == 61
