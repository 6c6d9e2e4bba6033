from turns import solved


def test_scores():
    found = solved("spelling-bee R aegint", "rat rare great granite integrate gate rates")
    assert found == [("integrate", 16), ("granite", 14), ("great", 5), ("rare", 1)]
