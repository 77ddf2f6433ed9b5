//! A routine's own copies of the tests that pointer operations start with.
//!
//! HotSpot keeps one profile for each method. With a copy for each routine, the JIT compiler drops
//! the cases that this routine never meets, whatever the others do. The copies are methods, so that
//! the routine itself stays small enough to be compiled and inlined.

use pasjvm_abi as abi;

use super::{Builder, Scalar, widened};
use crate::{
    classes::STATIC,
    ir::{Dispatch, Expr, MethodRef, Type},
    optimize::prefix_of_helpers,
};

/// Each takes one or two positions, as an `FpcPtr` and a number of bytes after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Test {
    /// An access that expects an array. One that writes also takes the value.
    Element {
        scalar: Scalar,
        writes: bool,
    },
    /// What an access tries next. It is apart, since HotSpot inlines only so many bytes.
    BytesOrVariable {
        scalar: Scalar,
        writes: bool,
    },
    Distance,
    SamePosition,
}

pub(super) struct OwnTests {
    owner: MethodRef,
    wanted: Vec<Test>,
}

impl Builder<'_> {
    /// Builds the method of a routine, and then the copies that it calls.
    pub(crate) fn with_own_tests(&self, owner: MethodRef, build: impl FnOnce()) {
        self.own_tests.replace(Some(OwnTests { owner, wanted: Vec::new() }));
        build();
        // Building one may ask for another.
        let wanted = |index| self.own_tests.borrow().as_ref()?.wanted.get(index).copied();
        for (index, test) in (0..).map_while(|index| Some((index, wanted(index)?))) {
            let method = self.test_method(owner, index, test);
            self.method(method, STATIC, |params| {
                let last = self.test_code(test, params.into_iter().map(Expr::Local).collect());
                self.give_back(last, method.selector(self.db).result(self.db));
            });
        }
        self.own_tests.take();
    }

    /// Calls the routine's copy. A generated method is small, and holds the test itself.
    pub(super) fn tested(&self, test: Test, operands: Vec<Expr>) -> Expr {
        let copy = self.own_tests.borrow_mut().as_mut().map(|OwnTests { owner, wanted }| {
            let index = wanted.iter().position(|&it| it == test).unwrap_or_else(|| {
                wanted.push(test);
                wanted.len() - 1
            });
            self.test_method(*owner, index, test)
        });
        match copy {
            Some(method) => self.invoke(Dispatch::Static, method, operands),
            None => self.scoped(|| {
                self.test_code(test, operands.into_iter().map(|it| self.snapshot(it)).collect())
            }),
        }
    }

    fn test_method(&self, owner: MethodRef, index: usize, test: Test) -> MethodRef {
        let position = [self.ptr_type(), Type::INT];
        let (role, more, result) = match test {
            Test::Element { scalar, writes } | Test::BytesOrVariable { scalar, writes } => {
                match writes {
                    true => ("store", vec![widened(scalar.stored)], Type::VOID),
                    false => ("load", Vec::new(), abi::erased(self.db, scalar.stored)),
                }
            }
            Test::Distance => ("distance", position.to_vec(), Type::LONG),
            Test::SamePosition => ("same", position.to_vec(), Type::BOOLEAN),
        };
        let name = format!("{}${role}{index}", prefix_of_helpers(self.db, owner));
        self.method_ref(self.class, &name, position.into_iter().chain(more).collect(), result)
    }

    fn test_code(&self, test: Test, operands: Vec<Expr>) -> Expr {
        match test {
            Test::Element { scalar, .. } => self.element_test(scalar, &operands),
            Test::BytesOrVariable { scalar, .. } => self.bytes_or_variable_test(scalar, &operands),
            Test::Distance => self.one_container_test("fpcDistance", &operands, |first, second| {
                first.minus(second).convert(Type::LONG)
            }),
            Test::SamePosition => {
                self.one_container_test("fpcSamePosition", &operands, Expr::equals)
            }
        }
    }
}
