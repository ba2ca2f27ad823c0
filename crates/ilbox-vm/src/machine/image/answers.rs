//! What one type has answered so far, by the number of the question: a method to call, or a type to cast to.
//!
//! A program may have thousands of questions, and a type hears few of them, so this is a hash table. The number is
//! its own hash, and at least half of the cells are empty, so the first load nearly always decides.

/// A question's number, and its answer.
type Cell<T> = Option<(u32, T)>;

pub struct Answers<T> {
    /// Their count is a power of two.
    cells: Box<[Cell<T>]>,
    filled: usize,
}

impl<T: Copy> Answers<T> {
    pub fn new() -> Self {
        Self { cells: [None].into(), filled: 0 }
    }

    #[inline(always)]
    pub fn get(&self, question: usize) -> Option<&T> {
        self.find(question as u32).1
    }

    /// The cell that has the answer, or else the empty one where it belongs.
    #[inline(always)]
    fn find(&self, question: u32) -> (usize, Option<&T>) {
        let mask = self.cells.len() - 1;
        let mut place = question as usize & mask;
        loop {
            // SAFETY: there is at least one cell, so what has been masked is less than their count.
            match unsafe { self.cells.get_unchecked(place) } {
                Some((known, answer)) if *known == question => return (place, Some(answer)),
                None => return (place, None),
                Some(_) => place = (place + step(question)) & mask,
            }
        }
    }

    /// Remembers an answer, unless that would take more room than is left.
    pub fn remember(&mut self, question: usize, answer: T, room: &mut Room) {
        if (self.filled + 1) * 2 > self.cells.len() {
            let count = (self.cells.len() * 2).max(4);
            if !room.take((count - self.cells.len()) * size_of::<Cell<T>>()) {
                return;
            }
            for cell in std::mem::replace(&mut self.cells, vec![None; count].into()) {
                if let Some((question, _)) = cell {
                    self.cells[self.find(question).0] = cell;
                }
            }
        }
        let cell = &mut self.cells[self.find(question as u32).0];
        self.filled += usize::from(cell.replace((question as u32, answer)).is_none());
    }
}

/// Questions come in runs, so each has a step of its own to the next cell. An odd one visits them all.
#[cold]
fn step(question: u32) -> usize {
    (question.wrapping_mul(0x9E37_79B9) >> 8 | 1) as usize
}

/// Counts the bytes of remembered answers, which could grow as types times questions. Once there is no more
/// room, a new answer is worked out each time.
#[derive(Default)]
pub struct Room {
    used: usize,
}

impl Room {
    const BYTES: usize = 256 << 20;

    fn take(&mut self, bytes: usize) -> bool {
        let fits = self.used + bytes <= Self::BYTES;
        self.used += if fits { bytes } else { 0 };
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_kept_in_room_that_follows_their_count_and_not_their_numbers() {
        let (mut answers, mut room) = (Answers::new(), Room::default());
        // All of them start at the same cell.
        let questions = || (0..1000).map(|index| index << 12);
        for question in questions() {
            assert_eq!(answers.get(question), None);
            answers.remember(question, question + 1, &mut room);
        }
        assert!(questions().all(|question| answers.get(question) == Some(&(question + 1))));
        assert_eq!((answers.get(1), answers.cells.len()), (None, 2048));
    }

    #[test]
    fn with_no_room_left_an_answer_is_forgotten() {
        let mut answers = Answers::new();
        answers.remember(7, true, &mut Room { used: Room::BYTES });
        assert_eq!(answers.get(7), None);
    }
}
