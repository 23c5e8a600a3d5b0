"""Reads the files that report_test.cpp has pmecheck write, with parsers that are not pmecheck's."""

import email
import email.policy
import json
import xml.etree.ElementTree as ET
from email.message import EmailMessage
from html.parser import HTMLParser
from pathlib import Path

CASE = '<img src=x>&"\033[2J\nBcc: é'
UUID = "GPU-ab100000-1111-2222-3333-444444444444"


def read_mail(name: str) -> tuple[EmailMessage, str, dict[str, bytes]]:
    mail = email.message_from_bytes(Path(name).read_bytes(), policy=email.policy.default)
    assert not [defect for part in mail.walk() for defect in part.defects]
    text, *files = mail.iter_parts()
    contents = {str(file.get_filename()): file.get_payload(decode=True) for file in files}
    return mail, text.get_content(), {k: v for k, v in contents.items() if isinstance(v, bytes)}


def check_mail() -> None:
    mail, body, files = read_mail("all.eml")
    assert mail["Subject"] == "pmecheck: 2 FAIL, 2 PASS on Stand-in A, CUDA 13.0", mail["Subject"]
    assert mail["To"] == "list@example.org" and "Bcc" not in mail
    assert mail["From"] == "me@example.org" and "Message-ID" not in mail
    assert max(map(len, body.splitlines())) <= 72
    order = ["Verdicts", "this card", "FAIL <img", "> EELEC =", "580.1", "flags -O3", "pmecheck run --case"]
    places = [" ".join(body.split()).index(words) for words in order]
    assert places == sorted(places), body
    assert list(files)[:2] == ["test.diff", "results.json"]
    assert [b"NSTEP" in content for content in list(files.values())[2:]] == [True, True]
    assert json.loads(files["results.json"])["results"][0]["case"] == CASE
    everything = body.encode() + b"".join(files.values())
    assert b"u1234" not in everything and UUID.encode() not in everything
    assert b"/USER" in everything and UUID[:12].encode() in everything

    _, body, files = read_mail("small.eml")
    assert Path("small.eml").stat().st_size <= 20_000
    assert "test.diff" in files and len(files) < 4 and "Left out to stay within 20 kB" in body

    _, _, files = read_mail("named.eml")
    assert b"u1234" in files["results.json"] and UUID.encode() in files["results.json"]


def check_junit() -> None:
    root = ET.parse("junit.xml").getroot()
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("4", "2", "0")
    # What Jenkins's junit-10.xsd allows, of each element that we write.
    counts = {"name", "tests", "failures", "errors"}
    schema = {
        "testsuites": (counts, {"testsuite"}),
        "testsuite": (counts | {"skipped"}, {"testcase"}),
        "testcase": ({"name", "classname", "time"}, {"failure", "error", "skipped", "system-out"}),
    }
    for element in root.iter():
        attributes, children = schema.get(element.tag, ({"type", "message"}, set()))
        assert set(element.attrib) <= attributes and {child.tag for child in element} <= children, element
    failed = root.findall("testsuite[@name='gpu1']/testcase[failure]")
    assert [test.get("name") for test in failed] == [
        f'<img src=x>&"?[2J?Bcc: é {p}' for p in ("SPDP", "DPDP")
    ]


class Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.attributes: set[str] = set()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data: str) -> None:
        self.texts.append(data)


def check_page() -> None:
    page = Page()
    page.feed(Path("page.html").read_text(encoding="utf-8"))
    assert not page.attributes & {"src", "href"}
    (data,) = [text for text in page.texts if text.startswith("{")]
    assert "<" not in data
    cells = [column["cells"][0] for column in json.loads(data)["columns"]]
    assert [(c["name"], c["verdict"]) for c in cells] == [(CASE, v) for v in ("PASS", "PASS", "FAIL", "FAIL")]
    for cell in cells:
        detail = cell["detail"]
        assert len(detail["difference"]) == len(detail["envelope"]) > 1
        assert (max(audit["value"] for audit in detail["audits"]) > 1) == (cell["verdict"] == "FAIL")


check_mail()
check_junit()
check_page()
