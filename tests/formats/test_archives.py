import gzip
import io
import zipfile

import pytest

from surefoot.engine.formats.detection import format_of
from surefoot.engine.refusal import Refused


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("game.rawvf"), content)
    return file.getvalue()


@pytest.mark.parametrize("packed", [zipped, gzip.compress])
def test_an_archive_is_named_as_one(packed):
    with pytest.raises(Refused, match="Unpack it"):
        format_of(packed(b"RawVF_Version: Rev6\nWidth: 8\nHeight: 8\n"))
