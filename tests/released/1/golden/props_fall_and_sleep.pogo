pogo-replay 1
recording rules=1 ticks=240 finish=0 carrots=0 facing=0
identity name=crates map=80125a735b50e2c6 tuning=8500ec11abfbbd80 inputs=8eaac018eb35925f ode=bb85c73917633a6b
# A ball falls 20 * 0.5^2 / 2 = 2.5 m in half a second, and ODE adds half a step. All then rest and sleep.
level maps/crates.map
mode custom
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

240 plant
expect ball.z == 2.708 +- 0.001 at 60
expect ball.vz == -10 +- 0.001 at 60
expect ball.z == 0.25 +- 0.01
expect ball.asleep
expect pill.asleep
expect top.z == 1.5 +- 0.01
expect top.asleep
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 1 plant
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose prop:0 position 0:3,0,0.5
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 240:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 J$QQkDHBarO?Iuz;P!iDqocnTfH/NoF*WAogFia.Tt+gpulW-T%fqgLzCaBh-vRjtUftvNO!DGd!cX+y*Dhc@fDifxbx+WX!BD*A.etgVzoDvIdUXAZbyADd
check all 40 b!&CcH-WT*GsucbDr+qaUCisw*USi@lgmImIoCmhVLgwjgQC@&IKZFybB-Fxn;r&P?ftZW?QFQfTwZ$W+@BgtGgvWu%LQ;/v.PXb!BQ+!uCrVvYAMZJLUly$
check all 80 KykB/;gZpcZD.rvCQFKt+*xrLcKUr-WJ*RicCO.hwFLW%dWaJwrT-ToRDnK$QqEC?kADz?J+lcjhyzCTfNxbm&+PwG/!SjAa-+Au*;INev--yZj&GMpCAudE
check all 120 $QMAI*LHTuNM!%detdOqdEg*GUgNzWGOINR.QZO+@/PDe;NMzsu+RjD$fNHgjYN%-U;*LMrPXwPr-o*p@lfjpGlO&?ja!+yXgIvw!RZhE;!UoMZCYvuFIICx
check all 160 C?qFuipKw-DSX!+Qt$iaTEiYf@yY;/&Zp@N@o?pSpOMfd?YPG+&v!i+/jIM!Sx*GFhS?LA&jSQ@O+JAum$-nHidG-ZNB!%RI*EIg?!veNQtXNTJGNIENYGQb
check all 200 ReEXHE&Odr!E&.-xEPGqeRhWLst.+sHJu.X.$lAvub;iIbIChYlHOKVfWMKgtk$LlahFxz&ds!eYVB*/@/jrRQcvswHaMcyuU-gCFK&BvsQrd/Vggcm@-BjK
check all 240 -yN
check input 0 qbM
check rider 0 .N
check timing 0 bE
check grabber 0 A
check race 0 Cx
check prop:0 0 vqVpckG!Eq?
check prop:1 0 XS;K+;oLhTPi-iLNYP
check prop:2 0 pAShLJxGwNrWSmIBjP
check prop:3 0 cLN&mXsnokuAM&/S1Zyflb$n1o@+GfX.OFKP&*M!MkTCwBqPXoQCJoSms?*C*dZbmZRmEXDCYqPWFE1;FU&jukGzeO@SjG/+!QvaTK&;SD
check prop:4 0 Arxmr!nRsycUVJGqvzshvK!w%TCa;KSa/pozBEH+AlS!-*bz&Mgz!L*ojK
check prop:5 0 R&xW-dgdbHt
end c14c734159f8916a
