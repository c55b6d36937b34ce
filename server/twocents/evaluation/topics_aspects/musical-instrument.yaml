# Model-labelled, from the 380 most frequent nouns of real musical-instrument reviews, without sight of the guides.
# This judges them, so it must never be changed to suit a result. `none` is what names no aspect.
sound: sound, tone, sound quality, sounding, audio, clarity, sustain, frequency, treble, low end,
  high end, resonance, warmth
noise: noise, hum, buzz, buzzing, hiss, noisy, feedback, static, crackle, interference, shielding,
  bypass
volume: volume, loudness, loud, output, watt, wattage, headroom, sensitivity, boost
effects: effect, distortion, overdrive, gain, delay, reverb, chorus, fuzz, compression, preset, loop
controls: control, knob, setting, switch, button, dial, footswitch, eq, tone knob, tone control,
  volume control
price: price, money, cost, value, deal, buck, dollar, bargain, budget, expensive, inexpensive,
  affordable, cheap
build: quality, build, build quality, construction, sturdy, sturdiness, flimsy, well made, plastic,
  metal, material, leather, wood, rubber, nylon, steel, workmanship, hardware, screw, stitching
durability: durability, durable, lifespan, longevity, life, string life, reliability, reliable,
  broke, wear, last long, last longer
playability: playability, feel, action, neck, fret, fretboard, fret board, tension, gauge,
  thickness, bend, intonation
comfort and grip: comfort, comfortable, grip, padding, padded, finger, shoulder
tuning: tuning, tune, pitch, accuracy, accurate, peg, calibration, tuning stability
ease of use: ease, ease of use, easy to use, setup, set up, installation, install, assembly,
  instruction, manual, learning curve, beginner
size and weight: size, weight, portability, portable, compact, lightweight, light weight, heavy,
  heavier, bulky, length, footprint
fit: fit, compatibility, compatible
stability: stability, stable, base, clamp, clip, mount, secure, wobble, wobbly, lock, balance
adjustability: adjustment, adjustable, adjustability, height, angle
looks: look, color, finish, design, style, appearance
power: battery, battery life, power, power supply, adapter, ac
connections: cable, cord, plug, jack, connector, input, connection, usb, xlr, connectivity, wire
display: display, screen, led, readability, backlight
protection and storage: case, bag, gig bag, protection, pocket, storage, zipper, compartment
recording and software: recording, software, driver, latency, computer, app, studio
features: feature, function, versatility, versatile, option, mode, accessory
live use: gig, gigging, stage, live performance
delivery and support: shipping, delivery, packaging, customer service, support, warranty, seller
none: bottom line, in case, just in case, guitar, string, time, pedal, thing, product, pick, year,
  amp, way, playing, set, stand, bit, lot, problem, tuner, instrument, end, bass, strap, mic,
  fender, job, review, light, highly, box, music, star, day, issue, board, change, brand, hand,
  player, top, place, microphone, line, type, note, people, side, difference, part, amazon, tube,
  home, practice, purchase, unit, month, fact, couple, standard, point, level, rock, range, capo,
  kind, room, head, stuff, piece, second, week, item, behringer, super, blue, bottom, reason, strat,
  model, dunlop, band, device, friend, hole, boss, signal, pro, hour, speaker, order, pack,
  headphone, record, complaint, pickup, position, guy, body, store, black, thank, mixer, smooth,
  choice, supply, spot, front, experience, tool, stick, ball, musician, care, planet, amount, ear,
  drop, minute, headstock, plenty, floor, matter, les, version, paul, system, purpose, vintage,
  idea, channel, chord, snark, guitarist, inch, show, medium, ukulele, update, spring, course, drum,
  opinion, cover, song, wall, space, result, martin, fall, replacement, handle, performance, slide,
  mind, lead, worry, jazz, fun, stock, package, equipment, bridge, straight, vocal, mini, touch,
  connect, rest, holder, foot, reading, pop, name, mid, mandolin, gibson, key, sort, house,
  reviewer, track, red, sit, test, drive, interface, son, feet, nut, left, ernie, stereo, number,
  solution, edge, cause, mix, bar, mxr, user, upgrade, surface, cloth, pin, keyboard, uke,
  electronic, epiphone, company, careful, step, state, amplifier, pedalboard, stop, tip, chain,
  preamp, combo, custom, market, shape, forever, filter, elixir, winder, rig, center, area, ton,
  pre, arm, variety, word, push, fold, video, monitor, addition, joyo, ability, pressure, patch,
  condenser, chance, solo, damage, ring, white, voice, pair, fan, stomp, situation, compressor,
  vibration, boom, folk, shure, violin, kit, felt, attach, youtube
