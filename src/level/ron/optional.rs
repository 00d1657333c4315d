//! A field that is written `3` and read from `3`, `Some(3)` or `None`, whatever `ron`'s options.

use ron::Error::{DuplicateStructField, MissingStructField, NoSuchEnumVariant, NoSuchStructField};
use ron::{extensions::Extensions, value::RawValue};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(value: &Option<impl Serialize>, to: S) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => value.serialize(to),
        None => to.serialize_none(),
    }
}

pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let value = options.from_str(Box::<RawValue>::deserialize(from)?.get_ron());
    value.map_err(|error| match &error.code {
        NoSuchStructField {
            expected, found, ..
        } => Error::unknown_field(found, expected),
        NoSuchEnumVariant {
            expected, found, ..
        } => Error::unknown_variant(found, expected),
        DuplicateStructField { field, .. } => Error::duplicate_field(field),
        MissingStructField { field, .. } => Error::missing_field(field),
        other => Error::custom(other),
    })
}

/// For a field that may be left out, but takes neither `Some` nor `None`.
pub fn bare<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
