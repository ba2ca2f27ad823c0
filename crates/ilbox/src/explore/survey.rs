//! The run at full speed, for what the page says about all of it.

use std::cell::RefCell;
use std::io::{self, BufRead};
use std::rc::Rc;

use ilbox_heap::{CollectionRecord, Observer};
use ilbox_report::explore::Chart;
use ilbox_vm::{Attribution, Console, Vm};

use crate::run::statistics_of;
use crate::trace::places::Places;
use crate::{Error, Options, Program, Statistics};

pub(super) struct Survey {
    pub outcome: Result<i32, Error>,
    pub statistics: Statistics,
    pub chart: Chart,
}

struct Surveyor(Rc<RefCell<Chart>>);

impl Observer for Surveyor {
    fn finished(&mut self, record: &CollectionRecord) {
        self.0.borrow_mut().add(record.before, record.after);
    }
}

impl Program {
    /// Also notes in the listings what each line allocated.
    pub(super) fn survey(
        &self,
        options: &Options,
        input: &mut dyn BufRead,
        places: &mut Places,
    ) -> Result<Survey, Error> {
        let options = ilbox_vm::Options { attribution: Attribution::UserLine, ..options.for_vm() };
        let (mut output, mut errors) = (io::sink(), io::sink());
        let console = Console { input, output: &mut output, errors: &mut errors };
        let mut vm =
            Vm::new(self.module.clone(), options, console).map_err(|stop| self.source.error(stop))?;
        let chart = Rc::new(RefCell::new(Chart::default()));
        vm.observe_collections(Box::new(Surveyor(chart.clone())));
        let outcome = vm.run_main().map_err(|stop| self.source.error(stop));

        places.begin_run();
        for count in vm.sites().filter(|count| count.objects > 0).collect::<Vec<_>>() {
            if let Some((listing, line)) = places.of_site(vm.types_mut(), &count).listed_at {
                let total = places.listings[listing].allocations.entry(line).or_default();
                total.objects += count.objects;
                total.bytes += count.bytes;
            }
        }
        let mut chart = chart.take();
        chart.end(vm.allocated_bytes());
        Ok(Survey { outcome, statistics: statistics_of(&vm), chart })
    }
}
