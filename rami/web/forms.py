from typing import Any

from django import forms

from rami.text import names


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=names.LONGEST_NAME, validators=[names.validate_name], **kwargs)

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")
