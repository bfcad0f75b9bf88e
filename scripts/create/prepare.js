import { packLockFile } from './packed-lock.js';

packLockFile();
