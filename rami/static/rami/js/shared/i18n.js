// Django's translation catalogue, which base.html loads before any module. `values` fill in the %(name)s placeholders.
const { django } = globalThis;

const fill = (text, values = {}) => django.interpolate(text, values, true);

/** gettext, under its usual short name. */
export const _ = (text, values) => fill(django.gettext(text), values);

export const pgettext = (context, text) => django.pgettext(context, text);

/** `count` picks the singular or the plural, and is one of the values. */
export const ngettext = (one, many, count, values) => fill(django.ngettext(one, many, count), { count, ...values });

/** With a true minus sign. */
export const figure = (number) => String(number).replace("-", "−");

export const signed = (number) => (number > 0 ? `+${number}` : figure(number));
