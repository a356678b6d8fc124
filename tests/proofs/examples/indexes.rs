//! Indexes a row without checking its length.

#![no_std]
#![no_main]

use proofs::any;
use sharkmino_core::tetromino::Grid;

proofs::program!(|| any::<&Grid>().row(any()).map(|row| row[3]), ());
