//! Every integration test, in one binary so that it links once.

mod batches;
mod boards;
mod cases;
mod children;
mod client;
mod commands;
mod departures;
mod explanations;
mod grading;
mod hunts;
mod judging;
mod korean;
mod languages;
mod layout;
mod naive;
mod pasted;
mod reader;
mod routes;
mod runtimes;
mod searches;
mod server;
mod solvers;
mod spec;
mod stress;
mod suites;
mod systems;
