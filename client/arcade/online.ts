// Loading this module starts the sync of every game's record, whether or not the arcade is ever opened.
import.meta.glob('../games/*/cabinet/sync.ts', { eager: true });
