import type { Limits, Refusal } from '../sync/protocol';
import type { Disk } from './disk';
import { ROW_BYTES, StoredRoom } from './stored-room';
import { EMPTY } from './updates';

const DAY_MS = 86_400_000;

interface Occupancy {
  isOpen(name: string): boolean;
  /** Part of the room is lost, and its devices must be asked for it. */
  damaged(name: string): void;
}

/** Every room that holds something, within the limits on their number and size. */
export class Store {
  /** Longest idle first. */
  readonly rooms = new Map<string, StoredRoom>();
  readonly totals = { bytes: 0, unsavedBytes: 0, dropped: 0, damaged: 0 };
  private readonly unsaved = new Set<StoredRoom>();

  constructor(
    private readonly disk: Disk,
    private readonly limits: Limits,
    private readonly occupancy: Occupancy,
  ) {
    disk.use((database) => {
      for (const { name, used, bytes } of database.rooms()) {
        // Release 1 gave a row to every room that was opened.
        if (bytes <= EMPTY.length) disk.use(() => database.remove(name, []));
        else this.change(this.roomNamed(name), (room) => Object.assign(room, { used, stateBytes: bytes }));
      }
      for (const { name, id, bytes } of database.changes()) {
        this.change(this.roomNamed(name), (room) => {
          room.ids.push(id);
          room.changeBytes += bytes + ROW_BYTES;
          room.used = Date.now();
        });
      }
    });
  }

  private roomNamed(name: string): StoredRoom {
    const room = this.rooms.get(name) ?? new StoredRoom(name, this.disk);
    this.rooms.set(name, room);
    return room;
  }

  /** Keeps the totals true through whatever happens to a room. */
  private change<T>(room: StoredRoom, work: (room: StoredRoom) => T): T {
    const { bytes, unsavedBytes } = room;
    const result = work(room);
    this.totals.bytes += room.bytes - bytes;
    this.totals.unsavedBytes += room.unsavedBytes - unsavedBytes;
    if (room.unsaved.length) this.unsaved.add(room);
    else this.unsaved.delete(room);
    return result;
  }

  sizeOf = (name: string) => this.rooms.get(name)?.bytes ?? 0;

  read(name: string, fold = false): Uint8Array {
    const room = this.rooms.get(name);
    if (!room) return EMPTY;
    const { state, damaged } = this.change(room, () => room.read(fold));
    if (damaged) this.totals.damaged++;
    if (damaged) this.occupancy.damaged(name);
    return state;
  }

  add(name: string, update: Uint8Array, weight: number): Refusal | undefined {
    const bytes = weight + ROW_BYTES;
    if (this.sizeOf(name) + weight > this.limits.roomBytes) return 'room-too-big';
    if (!this.makeSpace(this.rooms.has(name) ? 0 : 1, bytes)) return 'too-many-rooms';
    this.change(this.roomNamed(name), (room) => room.add(update, bytes));
  }

  /** Drops the longest-idle rooms that nobody is in, since their devices refill them. */
  private makeSpace(rooms: number, bytes: number): boolean {
    const { limits, totals } = this;
    const diskFull = () => this.rooms.size + rooms > limits.rooms || totals.bytes + bytes > limits.diskBytes;
    const memoryFull = () => totals.unsavedBytes + bytes > limits.unsavedBytes;
    if (memoryFull()) this.save();
    for (const room of this.rooms.values()) {
      if (!diskFull() && !memoryFull()) break;
      if (!this.occupancy.isOpen(room.name) && (diskFull() || room.unsaved.length)) this.drop(room);
    }
    return !diskFull() && !memoryFull();
  }

  private drop(room: StoredRoom): void {
    this.disk.use((database) => database.remove(room.name, room.ids));
    this.totals.bytes -= room.bytes;
    this.totals.unsavedBytes -= room.unsavedBytes;
    this.totals.dropped++;
    this.rooms.delete(room.name);
    this.unsaved.delete(room);
  }

  /** Writes every waiting change in one transaction, and folds at most one room, to keep the pause short. */
  save(): void {
    const batch = [...this.unsaved];
    const ids = batch.length ? this.disk.use((database) => database.append(batch)) : undefined;
    if (!ids) return;
    this.disk.failing = false;
    batch.forEach((room, n) => this.change(room, () => room.saved(ids[n] ?? [])));
    const long = batch.find((room) => room.worthFolding);
    if (long) this.read(long.name, true);
  }

  /** Notes that a room is in use now. */
  touch(name: string): StoredRoom | undefined {
    const room = this.rooms.get(name);
    if (!room) return undefined;
    room.used = Date.now();
    this.rooms.delete(name);
    this.rooms.set(name, room);
    return room;
  }

  /** Leaves a room as one row, when its last device has gone. */
  putAway(name: string): void {
    const room = this.touch(name);
    if (room?.changeBytes) this.read(name, true);
    else if (room) this.disk.use((database) => database.touch(name, room.used));
  }

  expire(): void {
    const before = Date.now() - this.limits.idleDays * DAY_MS;
    for (const room of this.rooms.values())
      if (room.used < before && !this.occupancy.isOpen(room.name)) this.drop(room);
  }
}
