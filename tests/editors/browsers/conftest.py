"""What the browsers' tests share."""

import pytest

from mock_shop import mock_shop


@pytest.fixture
def shop():
    with mock_shop() as server:
        yield server
