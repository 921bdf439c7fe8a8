"""Helpers for the pages' forms."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import HttpRequest, QueryDict

from rami.problems import Problem, TooMany
from rami.text import dates, names
from rami.web import rate_limits


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def showing_problems(request: HttpRequest, form: forms.Form) -> Iterator[None]:
    """Catch a `Problem` and add it to the form's errors, on its field if it names one."""
    try:
        yield
    except Problem as problem:
        if isinstance(problem, TooMany):
            rate_limits.note_refusal(request, problem)
        form.add_error(problem.attr if problem.attr in form.fields else None, str(problem.detail))


class EditForm(forms.Form):
    """A form that tells which fields the person changed, so that saving it does not undo what another phone did since.

    Each field with an initial value has a hidden twin, `was_NAME`, which brings back the value that the page showed.
    """

    def __init__(self, data: Any, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        for name, value in self.initial.items():
            self.fields[f"was_{name}"] = forms.Field(required=False, initial=_as_text(value), widget=forms.HiddenInput)

    def changes(self) -> dict[str, Any]:
        return {
            name: self.cleaned_data[name]
            for name, value in self.initial.items()
            if _as_text(self.cleaned_data[name]) != _as_text(self.data.get(f"was_{name}", value))
        }


def _as_text(value: Any) -> str:
    # Browsers send every line break as CR LF.
    return "" if value is None else str(value).replace("\r\n", "\n").strip()


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=names.LONGEST_NAME, validators=[names.validate_name], **kwargs)

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class DayField(forms.DateField):
    default_validators = [MinValueValidator(dates.FIRST_DAY), MaxValueValidator(dates.LAST_DAY)]
    widget = forms.DateInput({"type": "date", "min": str(dates.FIRST_DAY), "max": str(dates.LAST_DAY)}, "%Y-%m-%d")
