"""Rows that a shop has not published stay out."""

import json

import pytest


def kept(read, header, *statuses):
    rows = [f"A,{status},Review {number}\n" for number, status in enumerate(statuses)]
    found = read("a.csv", f"sku,{header},body\n" + "".join(rows))
    return [statuses[int(review.text.split()[1])] for review in found]


@pytest.mark.parametrize(
    ("header", "public", "private"),
    [
        ("comment_approved", ["1"], ["spam", "trash", "0", "post-trashed"]),
        ("published", ["1", "TRUE", "1.0", "2024-03-01"], ["0", "FALSE"]),
        ("hidden", ["false", "", "0"], ["true", "1"]),
        ("Is Spam", ["no"], ["yes"]),
        ("deleted_at", ["", "NULL"], ["2024-03-01 10:00"]),
        ("status", ["approved", "Live"], ["pending", "unapproved", "Not Approved", "inactive"]),
        ("Moderation Status", ["APPROVED"], ["Awaiting moderation", "on-hold"]),
        ("state", ["published"], ["spam", "unpublished"]),
        ("status", [""], ["spam"]),
        ("curated,published", ["ok,true", "not-yet,true"], ["not-yet,false", "spam,true"]),
        ("curated,hidden", ["ok,false"], ["not-yet,false", "ok,true"]),
    ],
)
def test_every_status_column_counts(read, report, header, public, private):
    assert kept(read, header, *public, *private) == public
    assert report.skipped == {"not published": len(private)}


def test_a_status_that_is_not_understood_is_named(read, report):
    assert kept(read, "status", "approved", "escalated", "") == ["approved"]
    assert report.skipped == {"unknown status": 2}
    assert "status is 'escalated'" in report.problems[0]
    assert len(read("a.csv", columns={"status": ""})) == 3


def test_a_status_may_be_the_reviewers(read):
    assert len(kept(read, "status", "Current Employee", "Former Intern")) == 2


def test_a_state_may_be_a_place(read):
    assert kept(read, "state", "NO", "TX", "OK", "Indiana") == ["NO", "TX", "OK", "Indiana"]


def test_a_status_that_first_appears_late_counts(read):
    rows = [{"sku": "A", "body": f"Review {n}"} for n in range(600)]
    rows.append({"sku": "A", "body": "Late", "isHidden": True})
    assert len(read("a.jsonl", "\n".join(map(json.dumps, rows)))) == 600
