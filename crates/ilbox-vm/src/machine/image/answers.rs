//! What one type has answered so far, by the number of the question: a method to call, or a type to cast to.
//!
//! A program may have thousands of questions, and a type hears few of them, so this is a hash table. The number is
//! its own hash, and at least half of the cells are empty, so the first load nearly always decides.

/// What an empty cell has for its question. There are never so many questions.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Cell<T> {
    question: u32,
    answer: Option<T>,
}

impl<T> Cell<T> {
    const EMPTY: Self = Self { question: NONE, answer: None };
}

pub struct Answers<T> {
    cells: Box<[Cell<T>]>,
    /// One less than the count of cells, which is a power of two.
    mask: u32,
    filled: u32,
}

impl<T: Copy> Answers<T> {
    pub fn new() -> Self {
        Self { cells: [Cell::EMPTY].into(), mask: 0, filled: 0 }
    }

    #[inline(always)]
    pub fn get(&self, question: usize) -> Option<&T> {
        let question = question as u32;
        // SAFETY: what has been masked is less than the count of cells.
        let first = unsafe { self.cells.get_unchecked((question & self.mask) as usize) };
        let cell = if first.question == question { first } else { &self.cells[self.search(question)] };
        cell.answer.as_ref()
    }

    /// The cell that has the answer, or else the empty one where it belongs.
    #[cold]
    fn search(&self, question: u32) -> usize {
        // Questions come in runs, so each has a step of its own to the next cell. An odd one visits them all.
        let step = question.wrapping_mul(0x9E37_79B9) >> 8 | 1;
        let mut place = question & self.mask;
        while ![question, NONE].contains(&self.cells[place as usize].question) {
            place = (place + step) & self.mask;
        }
        place as usize
    }

    /// Remembers an answer, unless that would take more room than is left.
    pub fn remember(&mut self, question: usize, answer: T, room: &mut Room) {
        if self.filled * 2 >= self.mask {
            let count = (self.cells.len() * 2).max(4);
            if !room.take((count - self.cells.len()) * size_of::<Cell<T>>()) {
                return;
            }
            let old = std::mem::replace(&mut self.cells, vec![Cell::EMPTY; count].into());
            self.mask = count as u32 - 1;
            for cell in old.into_iter().filter(|cell| cell.question != NONE) {
                self.cells[self.search(cell.question)] = cell;
            }
        }
        let new = Cell { question: question as u32, answer: Some(answer) };
        let old = std::mem::replace(&mut self.cells[self.search(new.question)], new);
        self.filled += u32::from(old.question == NONE);
    }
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
