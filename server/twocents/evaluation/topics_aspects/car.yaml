# Model-labelled, from the 520 most frequent nouns of real car reviews, without sight of the guides.
# This judges them, so it must never be changed to suit a result. `none` is what names no aspect.
fuel economy: mileage, milage, mpg, gas, fuel, economy, gas mileage, fuel economy, fuel efficiency,
  efficiency, gallon, tank, consumption, economical
engine: engine, power, acceleration, performance, motor, horsepower, hp, torque, turbo, v6, v8,
  cylinder, cyl, pep, speed, throttle, rpm, hemi, underpowered, powerful
transmission: transmission, tranny, shift, shifting, shifter, gear, gearbox, cvt, clutch, paddle,
  stick shift, speed auto, speed manual, speed transmission
handling: handling, handle, steering, cornering, corner, curve, turning radius, radius, turning
  circle, maneuverability, body roll, fun to drive, driving experience, driving fun
ride: ride, suspension, bump, ride quality, ride comfort, shock absorber, smoothness
brakes: brake, braking, rotor, stopping distance
seats and comfort: seat, seating, comfort, comfortable, uncomfortable, lumbar, headrest, head rest,
  armrest, arm rest, heated seat, driving position
interior: interior, cabin, dash, dashboard, console, leather, plastic, material, trim, upholstery,
  carpet, interior design, interior quality
passenger room: room, space, roomy, roominess, spacious, legroom, leg room, headroom, head room,
  back seat, backseat, rear seat, row, third row, interior room, interior space, size, passenger
  space
cargo: cargo, trunk, storage, hatch, cargo space, cargo room, trunk space, trunk room, storage
  space, cup holder, cupholder, luggage, tailgate, liftgate, truck bed, bed
looks: look, styling, style, design, exterior, appearance, body style, head turner, turn head,
  compliment, color, chrome, rim, stylish
noise: noise, road noise, wind noise, engine noise, cabin noise, quiet, quieter, quietness, noisy,
  loud, rattle, squeak, interior noise
build: quality, build, build quality, fit and finish, finish, paint, workmanship, craftsmanship,
  construction, rust, leak
reliability: reliability, reliable, unreliable, dependable, dependability, durability, repair,
  recall, breakdown, failure, defect, check engine, engine light, lemon, no problem, mechanical
  problem
running costs: maintenance, oil, oil change, insurance, running cost, maintenance cost, ownership
  cost, cost of ownership, servicing, upkeep
price: price, value, money, cost, deal, bargain, msrp, sticker, lease, rebate, dollar, buck,
  affordable, expensive, overpriced
resale: resale, resale value, depreciation, trade in value
dealer: dealer, dealership, service, salesman, customer service, warranty, buying experience
audio: stereo, radio, audio, sound, sound system, speaker, bose, xm, sirius, ipod, cd, mp3, dvd,
  entertainment, subwoofer
technology: navigation, nav, gps, bluetooth, technology, tech, electronics, infotainment, screen,
  touchscreen, display, computer, sync, idrive, voice, gadget, onstar, usb
features: feature, option, package, equipment, sunroof, moonroof, sun roof, moon roof, keyless,
  cruise control, remote start, power window, creature comfort, bells and whistles, convenience
controls: control, button, gauge, knob, switch, steering wheel, ergonomics, instrument, speedometer
safety: safety, safe, airbag, air bag, crash, accident, stability control, safety feature, abs,
  collision
visibility: visibility, blind spot, mirror, camera, backup camera, windshield, wiper, rear window,
  parking sensor
lights: headlight, head light, fog light, xenon, lighting
traction: snow, awd, 4wd, 4x4, traction, winter, ice, all wheel drive, four wheel drive, off road,
  offroad, ground clearance, rain
tires: tire, tyre, wheel, spare, tire pressure, tread
climate: air conditioning, air conditioner, ac, a c, heater, heating, climate, climate control,
  vent, defroster
towing: towing, tow, trailer, hauling, payload, boat, hitch
hybrid system: hybrid, battery, charging, electric range
doors and roof: door, convertible top, soft top, hardtop, roof, getting in and out
none: bottom line, room for improvement, cruise ship, honda fit, look forward, speed limit, around
  the corner, test drive, car, vehicle, driving, mile, fun, year, lot, time, road, problem, feel,
  month, highway, suv, truck, test, system, trip, fit, way, honda, week, model, day, toyota, thing,
  work, city, wife, front, sport, bmw, plenty, light, people, driver, family, purchase, ford, mph,
  luxury, average, issue, top, lexus, bit, head, turn, side, town, sedan, standard, kid, class,
  complaint, passenger, sporty, nissan, review, window, end, civic, change, choice, experience,
  auto, run, jeep, accord, gm, black, chevy, limited, camry, van, audi, line, stop, air, body,
  mazda, hyundai, area, owner, acura, mercede, cruise, market, leg, past, traffic, brand, home,
  decent, outside, friend, point, couple, pick, hand, part, wait, range, parking, hour, dodge,
  adult, regret, shop, premium, wind, minivan, hwy, job, base, freeway, stuff, type, difference,
  grand, dream, spot, vw, check, saturn, sery, blue, try, lack, hill, mid, fact, reason, pleasure,
  level, superb, ton, convertible, weather, research, commute, rating, move, trouble, husband, foot,
  exhaust, mountain, red, ex, feeling, person, guy, pickup, left, improvement, half, pull, care,
  version, center, today, bag, hope, break, pilot, altima, infiniti, decision, park, night, se,
  view, upgrade, rock, rest, interstate, mini, wow, cab, inch, coupe, comparison, volvo, adequate,
  tall, subaru, place, load, corolla, kind, life, expectation, dog, blast, thank, perform, wagon,
  touch, gt, entry, mode, pass, attention, highlander, comment, lock, position, key, odyssey,
  competition, mind, product, ease, passing, tahoe, edge, yaris, mb, mustang, buick, country, clean,
  holder, cr, tl, fe, pedal, chrysler, fill, phone, box, weekend, travel, lbs, support, tundra,
  diesel, baby, crossover, firm, step, son, factor, ownership, avg, kia, heard, sun, round, eye,
  term, stick, condition, riding, panel, crv, touring, cx, factory, escape, minute, replacement,
  list, winner, company, santa, prius, blind, pontiac, daughter, amount, mean, street, cover, plan,
  gmc, number, cadillac, match, competitor, summer, sonata, ability, water, cup, stock, thousand,
  world, efficient, total, bell, opinion, stability, bottom, focus, whistle, sensor, limit, tran,
  bumper, notch, call, mdx, scion, edition, mention, arm, acadia, report, item, tacoma, player,
  machine, non, faster, basic, disappointment, surprise, fall, notice, fan, maxima, vue, versa,
  pressure, name, complain, toy, children, rate, expedition, hood, passat, garage, commuter,
  explorer, cherokee, ground, suburban, station, saving, mi, customer, joy, positive, cruiser,
  course, concern, hatchback, utility, floor, man, consumer, sentra, silver, ls, storm, weight, rx,
  belt, middle, jetta, elantra, shopping, turner, ltz, date
