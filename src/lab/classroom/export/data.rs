//! A package's tests, and the files that they become.

use anyhow::Result;
use itertools::Itertools;

use super::Package;
use super::scoring::{self, Group};
use crate::engine::catalogue::Task;
use crate::engine::format::Case;

const SAMPLE: &str = "sample/1";

pub struct Test {
    pub name: String,
    pub case: Case,
    pub answer: String,
}

pub struct Data {
    task: Task,
    /// The sample, and then the short tests before the long, so that a wrong program fails on one that a person can read.
    pub tests: Vec<Test>,
    /// A problem that is pass or fail has just one.
    pub groups: Vec<Group>,
}

impl Data {
    pub fn new(task: Task, tests: Vec<Test>) -> Result<Self> {
        Ok(Self { task, groups: scoring::groups(task, &tests)?, tests })
    }

    pub fn sample(&self) -> &Test {
        &self.tests[0]
    }

    pub fn add_to(&self, package: &Package) -> Result<()> {
        self.write(package, SAMPLE, self.sample())?;
        if scoring::is_scored(self.task) {
            return self.add_groups(package);
        }
        (1..self.tests.len()).try_for_each(|place| self.write(package, &self.path("secret", place), &self.tests[place]))
    }

    /// A test that several groups share is written once, and linked to from the others.
    fn add_groups(&self, package: &Package) -> Result<()> {
        let (count, width) = (self.groups.len(), self.groups.len().to_string().len());
        let folders = (1..=count).map(|number| format!("secret/group{number:0width$}")).collect_vec();
        let mut originals = vec![None; self.tests.len()];
        originals[0] = Some(SAMPLE.to_owned());
        for (group, folder) in self.groups.iter().zip(&folders) {
            for &place in &group.tests {
                let path = self.path(folder, place);
                if let Some(original) = &originals[place] {
                    package.add_link(&format!("data/{path}.in"), &format!("../../{original}.in"))?;
                    package.add_link(&format!("data/{path}.ans"), &format!("../../{original}.ans"))?;
                } else {
                    self.write(package, &path, &self.tests[place])?;
                    originals[place] = Some(path);
                }
            }
        }
        scoring::add_rules(package, &self.groups, &folders)
    }

    /// A judge takes the tests in alphabetical order, so their numbers are equally wide.
    fn path(&self, folder: &str, place: usize) -> String {
        let width = self.tests.len().to_string().len().max(2);
        format!("{folder}/{place:0width$}-{}", self.tests[place].name)
    }

    fn write(&self, package: &Package, path: &str, test: &Test) -> Result<()> {
        package.add(&format!("data/{path}.in"), test.case.text(self.task.format()))?;
        package.add(&format!("data/{path}.ans"), &test.answer)
    }
}
