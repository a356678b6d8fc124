//! The store, on a mock flash whose power fails.

use embassy_futures::block_on;
use oorandom::Rand32;
use sequential_storage::cache::Cache;
use sequential_storage::map::{MapConfig, MapStorage};
use sharkmino_store::MAX_RECORD;
use sharkmino_tests::flash::{MockFlash, SECTOR, Tear};

/// A small ring, so that a run of saves goes round it many times.
const SECTORS: usize = 4;

fn pico_flash() -> MockFlash {
    MockFlash::new(SECTORS)
}

/// Fills sectors as another program might.
fn scribble(sectors: &mut [u8], seed: u64) {
    let mut random = Rand32::new(seed);
    for sector in sectors.chunks_mut(SECTOR) {
        match random.rand_range(0..4) {
            0 => {}
            1 => sector.fill(0),
            2 => sector[..100].fill_with(|| random.rand_u32() as u8),
            _ => sector.fill_with(|| random.rand_u32() as u8),
        }
    }
}

/// Save number `number`: mostly of the size of a game's, and sometimes as long as can be.
fn record(number: u64) -> Vec<u8> {
    let mut random = Rand32::new(number);
    let length = if number % 9 == 4 { MAX_RECORD as u32 } else { random.rand_range(8..700) };
    (0..length).map(|_| random.rand_u32() as u8).collect()
}

/// Says whether the save got through before the power failed. Either way the power is then back.
fn write<const R: usize, const W: usize>(flash: &mut MockFlash<R, W>, record: &[u8]) -> bool {
    let range = flash.range();
    let written = block_on(sharkmino_store::write(flash, range, record));
    flash.cut = None;
    written.is_ok()
}

fn read<const R: usize, const W: usize>(flash: &mut MockFlash<R, W>) -> Option<Vec<u8>> {
    let (range, mut buffer) = (flash.range(), [0; _]);
    block_on(sharkmino_store::read(flash, range, &mut buffer)).unwrap().map(<[u8]>::to_vec)
}

/// Cuts every operation of 200 saves, in every way.
fn cut_every_operation<const R: usize, const W: usize>() {
    let mut flash = MockFlash::<R, W>::new(SECTORS);
    let (mut before, mut cuts) = (None, 0);
    for number in 0..200 {
        let new = Some(record(number));
        for tear in Tear::ALL {
            for operation in 0.. {
                let mut torn = MockFlash { cut: Some((operation, tear)), ..flash.clone() };
                torn.random = Rand32::new(cuts);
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
    assert!(cuts >= 2500, "only {cuts} cuts");
    assert!(flash.erases.iter().all(|&erases| erases > 5), "{:?}", flash.erases);
}

/// Lets cuts pile up, so that they also interrupt the repairs.
fn cut_again_and_again<const R: usize, const W: usize>() {
    let (mut flash, mut random) = (MockFlash::<R, W>::new(SECTORS), Rand32::new(2));
    let (mut kept, mut cuts) = (vec![None], 0);
    for number in 0..7500 {
        let tear = Tear::ALL[random.rand_range(0..Tear::ALL.len() as u32) as usize];
        flash.cut = Some((random.rand_range(0..6) as usize, tear));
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
    assert!(cuts >= 2500, "only {cuts} cuts");
}

macro_rules! a_cut_leaves_the_last_save_or_the_one_before {
    ($($name:ident: $read:literal, $write:literal;)*) => {$(
        #[test]
        fn $name() {
            cut_every_operation::<$read, $write>();
            cut_again_and_again::<$read, $write>();
        }
    )*};
}

a_cut_leaves_the_last_save_or_the_one_before! {
    cuts_with_single_bytes: 1, 1;
    cuts_with_writes_of_4_bytes: 1, 4;
    cuts_with_reads_and_writes_of_4_bytes: 4, 4;
    cuts_with_reads_and_writes_of_8_bytes: 8, 8;
}

#[test]
fn a_record_as_long_as_a_sector_allows_is_kept() {
    for length in [3200, 4085] {
        let mut flash = pico_flash();
        assert!(write(&mut flash, &vec![7; length]));
        assert_eq!(read(&mut flash), Some(vec![7; length]));
    }
    assert!(write(&mut MockFlash::<32, 32>::new(SECTORS), &[7; MAX_RECORD]));
}

/// Whether the bytes of `record` are anywhere in the flash.
fn holds(flash: &MockFlash, record: &[u8]) -> bool {
    flash.bytes.windows(record.len()).any(|bytes| bytes == record)
}

#[test]
fn a_record_under_another_key_is_not_erased() {
    let mut flash = pico_flash();
    let (config, cache) = (MapConfig::new(flash.range()), Cache::new_uncached());
    let mut map = MapStorage::<u8, _, _>::new(&mut flash, config, cache);
    block_on(map.store_item(&mut [0; 64], &1, &&b"a later release"[..])).unwrap();
    assert_eq!(read(&mut flash), None);
    assert!(write(&mut flash, b"ours"));
    assert!(holds(&flash, b"a later release"));
}

#[test]
fn the_only_record_is_not_erased_whatever_surrounds_it() {
    for seed in 0..300 {
        let mut flash = pico_flash();
        assert!(write(&mut flash, b"the only record"));
        scribble(&mut flash.bytes[SECTOR..], seed);
        let range = flash.range();
        let _ = block_on(sharkmino_store::read(&mut flash, range, &mut [0; _]));
        assert!(holds(&flash, b"the only record"), "seed {seed}");
    }
}

#[test]
fn a_save_that_lands_on_worn_out_bits_is_written_again() {
    let mut flash = pico_flash();
    assert!(write(&mut flash, b"first"));
    flash.bytes[100] = 0;
    assert!(write(&mut flash, &[0xAA; 200]));
    assert_eq!(read(&mut flash).unwrap(), [0xAA; 200]);
}

#[test]
fn another_programs_data_is_no_save_and_is_erased_only_by_the_first_write() {
    for seed in 0..300 {
        let mut flash = pico_flash();
        scribble(&mut flash.bytes, seed);
        assert_eq!(read(&mut flash), None, "seed {seed}");
        assert_eq!(flash.erases, [0; SECTORS]);
        for number in 0..30 {
            assert!(write(&mut flash, &record(number)), "seed {seed}");
            assert_eq!(read(&mut flash), Some(record(number)), "seed {seed}");
        }
    }
}
