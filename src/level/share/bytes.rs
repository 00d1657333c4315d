//! Numbers and lists as bytes.
//!
//! Numbers are LEB128. A list is its length and its items, and an optional value is a list of none
//! or one.

use super::error::Error;

pub struct Packer(pub Vec<u8>);

impl Packer {
    pub fn number(&mut self, number: impl Into<u32>) {
        let mut number = number.into();
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.0.extend(bytes);
    }

    pub fn list<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        item: impl Fn(&mut Self, T),
    ) {
        self.number(items.len() as u32);
        items.for_each(|each| item(self, each));
    }
}

pub struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    pub fn byte(&mut self) -> Result<u8, Error> {
        self.0.split_off_first().copied().ok_or(Error::Damaged)
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T, Error> {
        let mut number = 0;
        for shift in (0..32).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().map_err(|_| Error::Damaged);
            }
        }
        Err(Error::Damaged)
    }

    pub fn one_of<T: Copy>(&mut self, table: &[T]) -> Result<T, Error> {
        table
            .get(self.number::<usize>()?)
            .copied()
            .ok_or(Error::Damaged)
    }

    pub fn list<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        (0..self.number::<u32>()?).map(|_| item(self)).collect()
    }

    pub fn optional<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.one_of(&[false, true])?.then(|| item(self)).transpose()
    }

    pub fn bytes(&mut self) -> Result<&'a [u8], Error> {
        let length: usize = self.number()?;
        self.0.split_off(..length).ok_or(Error::Damaged)
    }

    pub fn text(&mut self) -> Result<String, Error> {
        String::from_utf8(self.bytes()?.to_vec()).map_err(|_| Error::Damaged)
    }
}
