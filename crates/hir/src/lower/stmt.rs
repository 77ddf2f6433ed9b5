//! Statements.

use pasjvm_syntax::{
    Mode,
    compact::ast::{self, AstNode},
    parse_statements,
};

use super::{Lowerer, expr::operator};
use crate::tree::{
    CaseArm, Expr, ExprKind, Handler, Ident, InlineVar, Loc, LoopVariable, Stmt, StmtKind,
};

impl Lowerer<'_> {
    pub(super) fn stmts<'t>(&mut self, stmts: impl Iterator<Item = ast::Stmt<'t>>) -> Vec<Stmt> {
        let mut lowered = Vec::new();
        stmts.for_each(|stmt| self.push_stmt(stmt, &mut lowered));
        lowered
    }

    /// The one statement that Pascal allows in a place, as a list.
    pub(super) fn branch(&mut self, stmt: Option<ast::Stmt>) -> Vec<Stmt> {
        match stmt {
            Some(ast::Stmt::CompoundStmt(compound)) => self.compound(compound),
            stmt => self.stmts(stmt.into_iter()),
        }
    }

    fn compound(&mut self, compound: ast::CompoundStmt) -> Vec<Stmt> {
        if !self.syntax.is_outline || compound.stmts().next().is_some() {
            return self.stmts(compound.stmts());
        }
        let (text, range) = (self.syntax.tree.root().text(), compound.syntax().text_range());
        let tree = parse_statements(text, range, self.syntax.switches.at(range.start()));
        let read = tree.root().nodes().filter_map(ast::CompoundStmt::cast);
        self.stmts(read.flat_map(|it| it.stmts()))
    }

    fn stmt_at(&self, loc: Loc, kind: StmtKind) -> Stmt {
        Stmt { loc, switches: self.switches(loc), kind }
    }

    fn push_stmt(&mut self, stmt: ast::Stmt, list: &mut Vec<Stmt>) {
        let loc = self.loc(stmt);
        let kind = match stmt {
            ast::Stmt::EmptyStmt(_) => return,
            ast::Stmt::IfStmt(it) => return list.append(&mut self.if_chain(&it)),
            ast::Stmt::InlineDecl(it) => return self.push_inline_decl(&it, loc, list),
            ast::Stmt::CompoundStmt(it) => StmtKind::Compound(self.compound(it)),
            ast::Stmt::AssignStmt(it) => StmtKind::Assign {
                target: self.expr(it.target()),
                op: it.operator().and_then(|token| operator(token.kind())),
                value: self.expr(it.value()),
            },
            ast::Stmt::ExprStmt(it) => StmtKind::Expr(self.expr_stmt(&it, loc)),
            ast::Stmt::ReturnStmt(it) => {
                let exit = Box::new(self.intrinsic("Exit", loc));
                let value = self.optional_expr(it.expr());
                StmtKind::Expr(Expr {
                    loc,
                    kind: ExprKind::Call(exit, value.into_iter().collect()),
                })
            }
            ast::Stmt::LabeledStmt(it) => {
                let Some(label) = self.name(it.name()) else { return };
                StmtKind::Labelled(label, self.branch(it.stmt()))
            }
            ast::Stmt::GotoStmt(it) => {
                let Some(label) = self.name(it.name()) else { return };
                StmtKind::Goto(label)
            }
            ast::Stmt::CaseStmt(it) => StmtKind::Case {
                selector: self.expr(it.expr()),
                arms: it
                    .arms()
                    .map(|arm| CaseArm {
                        labels: self.exprs(arm.labels()),
                        body: self.branch(arm.stmt()),
                    })
                    .collect(),
                otherwise: it.else_clause().map(|clause| self.stmts(clause.stmts())),
            },
            ast::Stmt::WhileStmt(it) => StmtKind::While {
                condition: self.expr(it.condition()),
                body: self.branch(it.stmt()),
            },
            ast::Stmt::RepeatStmt(it) => {
                StmtKind::Repeat { body: self.stmts(it.stmts()), until: self.expr(it.condition()) }
            }
            ast::Stmt::ForStmt(it) => self.for_loop(&it),
            ast::Stmt::WithStmt(it) => {
                StmtKind::With { subjects: self.exprs(it.exprs()), body: self.branch(it.stmt()) }
            }
            ast::Stmt::SynchronizedStmt(it) => StmtKind::Synchronized {
                monitor: self.expr(it.monitor()),
                body: self.branch(it.stmt()),
            },
            ast::Stmt::TryStmt(it) => self.try_(&it),
            ast::Stmt::RaiseStmt(it) => StmtKind::Raise {
                exception: self.optional_expr(it.exception()),
                at: self.exprs(it.address().into_iter().chain(it.frame())),
            },
            ast::Stmt::AsmStmt(_) => StmtKind::Asm,
        };
        list.push(self.stmt_at(loc, kind));
    }

    pub(super) fn intrinsic(&self, name: &str, loc: Loc) -> Expr {
        Expr { loc, kind: ExprKind::Name(self.spelled(name, loc)) }
    }

    fn expr_stmt(&mut self, stmt: &ast::ExprStmt, loc: Loc) -> Expr {
        let expr = self.expr(stmt.expr());
        match &expr.kind {
            ExprKind::Name(name) if self.switches(loc).mode == Mode::MacPas => {
                match name.name.folded(self.db) {
                    "leave" => self.intrinsic("Break", loc),
                    "cycle" => self.intrinsic("Continue", loc),
                    _ => expr,
                }
            }
            _ => expr,
        }
    }

    fn if_chain(&mut self, chain: &ast::IfStmt) -> Vec<Stmt> {
        let branches: Vec<_> = chain
            .branches()
            .map(|it| (self.loc(it), self.expr(it.condition()), self.branch(it.stmt())))
            .collect();
        let last = self.branch(chain.otherwise());
        branches.into_iter().rfold(last, |otherwise, (loc, condition, then)| {
            vec![self.stmt_at(loc, StmtKind::If { condition, then, otherwise })]
        })
    }

    fn for_loop(&mut self, stmt: &ast::ForStmt) -> StmtKind {
        let variable = self.expr(stmt.variable());
        let variable = Box::new(match &variable.kind {
            ExprKind::Name(name) if stmt.var_token().is_some() => {
                LoopVariable::Inline(self.inline_var(name.clone(), stmt.ty()))
            }
            _ => LoopVariable::Existing(variable),
        });
        let start = self.expr(stmt.start());
        match self.optional_expr(stmt.limit()) {
            Some(to) => {
                let down = stmt.downto_token().is_some();
                StmtKind::For { variable, from: start, to, down, body: self.branch(stmt.stmt()) }
            }
            None => StmtKind::ForIn { variable, collection: start, body: self.branch(stmt.stmt()) },
        }
    }

    fn inline_var(&mut self, name: Ident, ty: Option<ast::Type>) -> InlineVar {
        self.user = name.text.clone();
        InlineVar { name, is_const: false, ty: ty.map(|ty| self.type_ref(Some(ty))), init: None }
    }

    fn push_inline_decl(&mut self, decl: &ast::InlineDecl, loc: Loc, list: &mut Vec<Stmt>) {
        let names = self.names(decl.names());
        let Some(first) = names.first() else { return };
        let ty = self.inline_var(first.clone(), decl.ty()).ty;
        let init = self.optional_expr(decl.value());
        let is_const = decl.const_token().is_some();
        for name in names {
            let var = InlineVar { name, is_const, ty: ty.clone(), init: init.clone() };
            list.push(self.stmt_at(loc, StmtKind::Declare(Box::new(var))));
        }
    }

    fn try_(&mut self, stmt: &ast::TryStmt) -> StmtKind {
        let body = self.stmts(stmt.stmts());
        let Some(except) = stmt.except_clause() else {
            let finally =
                self.stmts(stmt.finally_clause().iter().flat_map(ast::FinallyClause::stmts));
            return StmtKind::TryFinally { body, finally };
        };
        let handlers: Vec<_> = except
            .handlers()
            .map(|it| Handler {
                variable: self.name(it.name()),
                class: self.type_ref(it.ty()),
                body: self.branch(it.stmt()),
            })
            .collect();
        let otherwise = if handlers.is_empty() {
            Some(except.stmts())
        } else {
            except.else_clause().map(|it| it.stmts())
        };
        StmtKind::TryExcept { body, handlers, otherwise: otherwise.map(|stmts| self.stmts(stmts)) }
    }
}
