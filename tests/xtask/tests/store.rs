//! The firmware's flash store, on a mock flash whose power fails.

use embassy_futures::block_on;
use oorandom::Rand32;
use sharkmino_store::MAX_RECORD;
use xtask::mock_flash::{MockFlash, SECTOR, Tear};

/// A small ring, so that a run of saves goes round it many times.
const SECTORS: usize = 4;

/// Save number `number`: mostly of the size of a game's, and sometimes as long as can be.
fn record(number: u64) -> Vec<u8> {
    let mut dice = Rand32::new(number);
    let length = if number % 9 == 4 { MAX_RECORD as u32 } else { dice.rand_range(8..700) };
    (0..length).map(|_| dice.rand_u32() as u8).collect()
}

/// Says whether the save got through before the power failed. Either way the power is then back.
fn write(flash: &mut MockFlash, record: &[u8]) -> bool {
    let range = flash.range();
    let written = block_on(sharkmino_store::write(flash, range, record));
    flash.cut = None;
    written.is_ok()
}

fn read(flash: &mut MockFlash) -> Option<Vec<u8>> {
    let (range, mut buffer) = (flash.range(), [0; _]);
    block_on(sharkmino_store::read(flash, range, &mut buffer)).unwrap().map(<[u8]>::to_vec)
}

#[test]
fn a_cut_at_any_operation_leaves_the_last_save_or_the_one_before() {
    let mut flash = MockFlash::new(SECTORS);
    let (mut before, mut cuts) = (None, 0);
    for number in 0..800 {
        let new = Some(record(number));
        for tear in Tear::ALL {
            for operation in 0.. {
                let mut torn = MockFlash { cut: Some((operation, tear)), ..flash.clone() };
                torn.dice = Rand32::new(cuts);
                if write(&mut torn, &record(number)) {
                    break;
                }
                cuts += 1;
                let place = format!("save {number}, operation {operation}, {tear:?}");
                let found = read(&mut torn);
                assert!(found == before || found == new, "{place}");
                assert!(write(&mut torn, b"next"), "{place}");
                assert_eq!(read(&mut torn).unwrap(), b"next", "{place}");
            }
        }
        assert!(write(&mut flash, &record(number)));
        before = new;
    }
    assert!(cuts >= 10_000, "only {cuts} cuts");
    assert!(flash.erases.iter().all(|&erases| erases > 20), "{:?}", flash.erases);
}

#[test]
fn cuts_that_pile_up_and_interrupt_the_repairs_lose_no_more() {
    let (mut flash, mut dice) = (MockFlash::new(SECTORS), Rand32::new(2));
    let (mut kept, mut cuts) = (vec![None], 0);
    for number in 0..30_000 {
        let tear = Tear::ALL[dice.rand_range(0..Tear::ALL.len() as u32) as usize];
        flash.cut = Some((dice.rand_range(0..6) as usize, tear));
        if write(&mut flash, &record(number)) {
            kept.clear();
        } else {
            cuts += 1;
        }
        kept.push(Some(record(number)));
        // On a copy, so that the repair is left for the next start, which may be cut too.
        let found = read(&mut flash.clone());
        assert!(kept.contains(&found), "save {number}, {tear:?}");
        kept = vec![found];
    }
    assert!(cuts >= 10_000, "only {cuts} cuts");
}

#[test]
fn a_save_that_lands_on_worn_out_bits_is_written_again() {
    let mut flash = MockFlash::new(SECTORS);
    assert!(write(&mut flash, b"first"));
    flash.bytes[100] = 0;
    assert!(write(&mut flash, &[0xAA; 200]));
    assert_eq!(read(&mut flash).unwrap(), [0xAA; 200]);
}

#[test]
fn another_programs_data_is_no_save_and_does_not_stop_saving() {
    for seed in 0..300 {
        let (mut flash, mut dice) = (MockFlash::new(SECTORS), Rand32::new(seed));
        for sector in flash.bytes.chunks_mut(SECTOR) {
            match dice.rand_range(0..4) {
                0 => {}
                1 => sector.fill(0),
                2 => sector[..100].fill_with(|| dice.rand_u32() as u8),
                _ => sector.fill_with(|| dice.rand_u32() as u8),
            }
        }
        assert_eq!(read(&mut flash), None, "seed {seed}");
        for number in 0..30 {
            assert!(write(&mut flash, &record(number)), "seed {seed}");
            assert_eq!(read(&mut flash), Some(record(number)), "seed {seed}");
        }
    }
}
